// By default it would send the description to a validator on the internet.
SwaggerUIBundle({ url: '/openapi.json', dom_id: '#api', validatorUrl: null });
