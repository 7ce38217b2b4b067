// npm runs this before packing and when installing from a git URL, where the build tools may not be there yet.
try {
  await import("esbuild");
} catch {
  await import("./setup.mjs");
}
// A fresh process, because Node remembers that it could not find esbuild.
const { execFileSync } = await import("node:child_process");
for (const script of ["scripts/build.mjs", "scripts/client-types.mjs"]) {
  execFileSync(process.execPath, [script], { stdio: ["ignore", 2, 2] });
}
