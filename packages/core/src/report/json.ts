/** An object as JSON, with a line for each item of its lists. In pieces, since a report can outgrow a string. */
export function* jsonPieces(value: object): Generator<string> {
  let separator = '{';
  for (const [key, field] of Object.entries(value)) {
    if (field === undefined) continue;
    yield `${separator}\n${JSON.stringify(key)}: `;
    separator = ',';
    if (!Array.isArray(field) || typeof field[0] !== 'object' || field[0] === null)
      yield JSON.stringify(field);
    else {
      for (const [i, item] of field.entries()) yield `${i === 0 ? '[' : ','}\n${JSON.stringify(item)}`;
      yield '\n]';
    }
  }
  yield separator === '{' ? '{}\n' : '\n}\n';
}
