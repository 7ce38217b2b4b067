import { PAGE_PATHS } from "@hotcorner/protocol";
import type { RequestHandler } from "express";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import type { Site } from "../runtime/site";
import type { Services } from "../streams/services";
import { previewAt, withPreview } from "./previews";

function readFolder(folder: string): Map<string, Buffer> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [`/${name.replaceAll(sep, "/")}`, readFileSync(join(folder, name))]));
}

/** Serves the built page from memory, so that no request names a file and a rebuild cannot tear a running server. */
export function pages(folder: string, services: Services, site: Site): RequestHandler {
  const files = readFolder(folder);
  return async (request, response, next) => {
    const reading = request.method === "GET" || request.method === "HEAD";
    if (!reading || /^\/api(\/|$)/.test(request.path)) return next();
    // A path that has no screen gets the page too, to say so.
    const path = files.has(request.path) ? request.path : "/index.html";
    const known = path === request.path || Object.values(PAGE_PATHS).some((page) => page.test(request.path));
    const preview = await previewAt(services, request.path);
    const origin = site.publicUrl ?? `${request.protocol}://${request.host}`;
    const body = preview ? withPreview(String(files.get(path)), preview, origin) : files.get(path);
    // The build writes a compressed copy beside each text file.
    const compressed = !preview && request.acceptsEncodings("gzip") ? files.get(`${path}.gz`) : undefined;
    if (compressed) response.set("Content-Encoding", "gzip");
    response
      .status(known ? 200 : 404)
      .type(extname(path))
      .vary("Accept-Encoding")
      .set("Cache-Control", path.startsWith("/chunk-") ? "public, max-age=31536000, immutable" : "no-cache")
      .send(compressed ?? body);
  };
}
