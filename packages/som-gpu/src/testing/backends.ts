import { skipFor } from '../../../../test/needs.ts';
import { openDevice } from '../devices/choose-device.ts';
import type { GpuBackend } from '../devices/peers.ts';

/** Whether a back end's tests must be skipped. Where the back ends are required, a missing one fails. */
export function isMissing(backend: GpuBackend): Promise<boolean> {
  return openDevice(backend).then(
    () => false,
    (error: Error) => {
      if (process.env.DITTOGRAPH_REQUIRE_BACKENDS) throw error;
      return skipFor(backend);
    },
  );
}
