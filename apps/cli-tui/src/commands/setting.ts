import { Option } from 'commander';

/** An option that the environment can give too: --public-url is DITTOGRAPH_PUBLIC_URL. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`DITTOGRAPH_${option.name().replaceAll('-', '_').toUpperCase()}`);
}
