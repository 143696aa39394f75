/** Reads the main thread's tasks out of a Chromium trace. */

/** The fewest that show tasks and marks: tracing more would itself lengthen the tasks. */
export const CATEGORIES = ["toplevel", "blink.user_timing"];

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

export interface Task {
  stage: string;
  /** From its start to its end. */
  wallMs: number;
  /** Without the time for which the system ran something else. */
  cpuMs: number;
}

/** The page's tasks. A stage lasts from a `performance.mark` of its name to the next. */
export function mainThreadTasks(trace: Buffer, stages: readonly string[]): Task[] {
  const events: TraceEvent[] = JSON.parse(String(trace)).traceEvents;
  const marks = events.filter(({ name }) => stages.includes(name)).sort((a, b) => a.ts - b.ts);
  return events.flatMap(({ name, pid, tid, ts, dur = 0, tdur = 0 }) => {
    const mark =
      name === "ThreadControllerImpl::RunTask" && marks.findLast((mark) => mark.ts <= ts);
    if (!mark || mark.pid !== pid || mark.tid !== tid) return [];
    return { stage: mark.name, wallMs: dur / 1000, cpuMs: tdur / 1000 };
  });
}
