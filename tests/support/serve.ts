import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Every test runs under a sub-path, as the site does on GitHub Pages. */
const SUB_PATH = "/some/where/";

export default async function serve() {
  const site = sirv("dist", { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(SUB_PATH)) {
      request.url = request.url.slice(SUB_PATH.length - 1);
      site(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  process.env.SITE_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
  return () => void server.close();
}
