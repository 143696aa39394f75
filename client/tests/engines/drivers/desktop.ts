import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

type Program = ChildProcessByStdio<null, Readable, null>;

/** Without it, the browser's toolbar keeps its window wider than a phone. */
const NARROW_WIDGETS = "* { min-width: 0; margin: 0; padding: 0; }";

/** A virtual screen and a home folder, for GTK programs that cannot run headless. */
export class Desktop {
  readonly #programs: Program[] = [];
  /** Nothing else is inherited: no language, colour scheme, proxy or session bus. */
  readonly #env: NodeJS.ProcessEnv;
  readonly #home: string;

  private constructor(home: string) {
    this.#home = home;
    this.#env = {
      PATH: process.env.PATH,
      HOME: home,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      // There is no GPU, and imitating one more than doubles WebKit's work.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
  }

  static async create(): Promise<Desktop> {
    return new Desktop(await mkdtemp(join(tmpdir(), "lianliankan-desktop-")));
  }

  async start(): Promise<void> {
    const styles = join(this.#home, ".config", "gtk-3.0");
    await mkdir(styles, { recursive: true });
    await writeFile(join(styles, "gtk.css"), NARROW_WIDGETS);
    // Once it is ready, it prints the number of the free display that it took.
    const screen = await this.run("Xvfb", "-displayfd", "1", "-screen", "0", "800x800x24");
    for await (const display of createInterface(screen.stdout)) {
      this.#env.DISPLAY = `:${display}`;
      return;
    }
    throw new Error("Xvfb stopped before it had a display");
  }

  async run(command: string, ...args: string[]): Promise<Program> {
    const program = spawn(command, args, { env: this.#env, stdio: ["ignore", "pipe", "ignore"] });
    await once(program, "spawn");
    this.#programs.push(program);
    return program;
  }

  /** Whatever else has a window ends with the screen, even if it no longer answers. */
  async dispose(): Promise<void> {
    for (const program of this.#programs.toReversed()) {
      if (program.kill()) await once(program, "exit");
    }
    await rm(this.#home, { recursive: true, maxRetries: 5 });
  }
}
