import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const MANUAL = new URL("../../../docs/hosting.md", import.meta.url);
const TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
const SELF_SIGNED =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem";

/** Real nginx, as the manual sets it up, with a certificate that no browser trusts. */
export class Nginx {
  readonly #folder: string;
  readonly #process: ChildProcess;

  private constructor(folder: string, process: ChildProcess) {
    this.#folder = folder;
    this.#process = process;
  }

  /** It answers at `site`, and passes what is under that path on to `upstream`. */
  static async start(site: URL, upstream: string): Promise<Nginx> {
    const folder = await mkdtemp(join(tmpdir(), "lianliankan-nginx-"));
    await promisify(execFile)("openssl", SELF_SIGNED.split(" "), { cwd: folder });
    await writeFile(join(folder, "nginx.conf"), await configuration(site, upstream));
    const settings = `daemon off; pid pid; user ${userInfo().username}; error_log stderr notice;`;
    const child = spawn(
      "nginx",
      ["-p", folder, "-c", "nginx.conf", "-e", "stderr", "-g", settings],
      {
        // Debian keeps it there.
        env: { PATH: `${process.env.PATH}:/usr/sbin` },
      },
    );
    await new Promise((started, failed) => {
      let log = "";
      child.on("error", failed).on("close", () => failed(new Error(`nginx stopped: ${log}`)));
      child.stderr.on("data", (text) => {
        log += text;
        if (log.includes("start worker process")) started(undefined);
      });
    });
    return new Nginx(folder, child);
  }

  /** Stops it, and returns the path and query of every request that it has logged. */
  async stop(): Promise<string[]> {
    if (this.#process.kill()) await once(this.#process, "exit");
    const log = await readFile(join(this.#folder, "access.log"), "utf8");
    await rm(this.#folder, { recursive: true });
    return log.split("\n").filter((target) => target.startsWith("/"));
  }
}

async function configuration(site: URL, upstream: string): Promise<string> {
  const documented = /```nginx\n(.*?)```/s.exec(await readFile(MANUAL, "utf8"))?.[1];
  if (!documented) throw new Error(`${MANUAL} has no configuration for nginx`);
  const ownFiles = TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(" ");
  return documented
    .replace(
      "http {",
      () => `http { log_format asked $request_uri; access_log access.log asked; ${ownFiles}`,
    )
    .replace("listen 443", `listen ${site.host}`)
    .replaceAll("/etc/ssl/game/", "")
    .replace("location / ", `location ${site.pathname} `)
    .replace("http://127.0.0.1:8080", upstream);
}
