import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const BINARY =
  process.env.LIANLIANKAN_BIN ??
  fileURLToPath(new URL("../../../target/debug/lianliankan", import.meta.url));

/** Flags by name, without their dashes. A switch is `true`. */
export type Flags = Record<string, string | number | true | undefined>;

interface Call {
  token?: string;
  body?: object;
  /** By default `POST` with a body, and `GET` without. */
  method?: string;
  userAgent?: string;
}

function asArguments(flags: Flags): string[] {
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
}

/** The real program, on a free port and a database of its own. */
export class Server {
  readonly #folder: string;
  readonly #flags: Flags;
  #process: ChildProcess | undefined;
  #hasOwnClock = false;
  #rewrites = 0;
  url = "http://127.0.0.1:0";

  private constructor(folder: string, flags: Flags) {
    this.#folder = folder;
    this.#flags = flags;
  }

  static async create(flags: Flags): Promise<Server> {
    const server = new Server(await mkdtemp(join(tmpdir(), "lianliankan-")), flags);
    await server.start();
    return server;
  }

  /** After a `stop`, it returns on the same port with the same database. */
  async start(): Promise<void> {
    const flags = {
      listen: new URL(this.url).host,
      "database-url": this.#databaseUrl,
      "countdown-ms": 300,
      "min-pair-ms": 0,
      log: "warn",
      ...this.#flags,
    };
    const child = spawn(BINARY, asArguments(flags), {
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...process.env, ...(this.#hasOwnClock && this.#clockSettings()) },
    });
    await once(child, "spawn");
    this.#process = child;
    for await (const line of createInterface(child.stdout)) {
      this.url = line.replace("listening on ", "");
      return;
    }
    throw new Error("the server stopped before it listened");
  }

  async stop(): Promise<void> {
    if (this.#process?.kill()) await once(this.#process, "exit");
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  /** Runs a subcommand beside the server, and returns what it printed. */
  async run(...args: string[]): Promise<string> {
    const flags = {
      "database-url": this.#databaseUrl,
      listen: new URL(this.url).host,
      "public-url": this.#flags["public-url"],
    };
    const { stdout } = await promisify(execFile)(BINARY, [...asArguments(flags), ...args]);
    return stdout.trim();
  }

  /** Restarts the server on what `edit` makes of each line of its export. */
  async rewrite(edit: (line: string) => string): Promise<void> {
    const file = join(this.#folder, `${this.#rewrites}.jsonl`);
    await this.stop();
    await this.run("export", file);
    const lines = (await readFile(file, "utf8")).trimEnd().split("\n");
    await writeFile(file, `${lines.map(edit).join("\n")}\n`);
    this.#rewrites++;
    await this.run("import", file);
    await this.start();
  }

  get #databaseUrl(): string {
    return `sqlite://${join(this.#folder, `test-${this.#rewrites}.db`)}`;
  }

  /** Puts the server's clock so far before the end of today. The first use restarts it. */
  async setClock(msBeforeMidnight: number): Promise<void> {
    const ahead = new Date().setUTCHours(24, 0, 0, 0) - msBeforeMidnight - Date.now();
    const file = this.#clockSettings().FAKETIME_TIMESTAMP_FILE;
    await writeFile(`${file}.next`, `${ahead < 0 ? "" : "+"}${Math.round(ahead / 1000)}`);
    await rename(`${file}.next`, file);
    if (this.#hasOwnClock) return;
    this.#hasOwnClock = true;
    await this.restart();
  }

  /** libfaketime shifts the date, and leaves the clocks of games alone. */
  #clockSettings() {
    return {
      LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
      FAKETIME_TIMESTAMP_FILE: join(this.#folder, "clock"),
      FAKETIME_NO_CACHE: "1",
      FAKETIME_DONT_FAKE_MONOTONIC: "1",
    };
  }

  async dispose(): Promise<void> {
    await this.stop();
    await rm(this.#folder, { recursive: true });
  }

  /** Calls the REST API. */
  async api<T>(path: string, { token, body, method, userAgent }: Call = {}): Promise<T> {
    const response = await fetch(`${this.url}${this.#flags["base-path"] ?? ""}/api/v1${path}`, {
      method: method ?? (body ? "POST" : "GET"),
      headers: {
        "content-type": "application/json",
        connection: "close",
        ...(token && { authorization: `Bearer ${token}` }),
        ...(userAgent && { "user-agent": userAgent }),
      },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.status === 204 ? (undefined as T) : response.json();
  }
}
