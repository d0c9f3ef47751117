#!/usr/bin/env bash
# Packs the GPU benchmark, with this Node, for a machine of the same platform that has no network.
#   bench/map/pack-gpu.sh gpu-bench.tar.xz [--cuda]       here, after `npm install`
#   tar xf gpu-bench.tar.xz && gpu-bench/run [--rows N]   there
# --cuda adds tfjs-node-gpu, whose install downloads TensorFlow. LIBRARIES names a folder of libraries
# to take along, for a machine that has only the driver: libvulkan.so.1, and for NVIDIA's driver also
# libEGL.so.1 and libGLdispatch.so.0.
set -euo pipefail
archive=$(realpath -m "${1:?Name the archive to write.}")
libraries=${LIBRARIES:+$(realpath "$LIBRARIES")}
here=$(dirname "$(realpath "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
kit=$scratch/gpu-bench

(cd "$here/.." && npx tsdown --out-dir "$kit/dist")
cd "$kit"
packages=(@tensorflow/tfjs-{core,backend-wasm,backend-webgpu}@4.22 webgpu@0.6)
if [ "${2:-}" = --cuda ]; then packages+=(@tensorflow/tfjs-node-gpu@4.22); fi
echo '{ "type": "module" }' > package.json
npm install --no-audit --no-fund --loglevel=error "${packages[@]}"
platform=$(node -p 'process.platform + "-" + process.arch')
find node_modules/webgpu/dist -mindepth 1 -maxdepth 1 ! -name "$platform" -exec rm -r {} +
find node_modules \( -name '*.map' -o -name '*.d.ts' \) -delete

mkdir lib
cp "$(node -p process.execPath)" node
if [ -n "$libraries" ]; then cp -L "$libraries"/* lib/; fi
cat > run <<'RUN'
#!/bin/sh
kit=$(dirname "$0")
LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$kit/lib" exec "$kit/node" "$kit/dist/gpu.js" "$@"
RUN
chmod +x run
tar -C "$scratch" -cJf "$archive" gpu-bench
du -h "$archive"
