/** What the page knows of a run. Its ID is its plan's. */

import type {
  Author,
  Event,
  Plan,
  Problem,
  RunStatus,
  Step,
  StepError,
  StepResult,
  StepStatus,
} from "../api/types";

export interface Draft {
  by: Author;
  code: string;
}

export interface StepState {
  step: Step;
  status: StepStatus;
  result: StepResult | null;
  error: StepError | null;
  drafts: Draft[];
  /** The latest decision on whether a model may see its output. */
  released?: boolean;
  /** How far its resampling is. */
  progress?: { done: number; total: number };
}

export interface Run {
  plan: Plan;
  status: RunStatus;
  startedAt: string;
  changedAt: string;
  hasReport: boolean;
  hasModel: boolean;
  problem: Problem | null;
  steps: StepState[];
}

type RunEvent = Extract<Event["data"], { run_id: string }>;

export const isActive = ({ status }: Run) => status === "running" || status === "waiting";

export function newRun(plan: Plan, at: string): Run {
  return {
    plan,
    status: "running",
    startedAt: at,
    changedAt: at,
    hasReport: false,
    hasModel: false,
    problem: null,
    steps: plan.steps.map((step) => ({
      step,
      status: "pending",
      result: null,
      error: null,
      drafts: [],
    })),
  };
}

export function applyToRun(run: Run, data: RunEvent, at: string): Run {
  if (data.type === "run") {
    const { status, problem } = data;
    return {
      ...run,
      status,
      problem,
      hasReport: data.has_report,
      hasModel: data.has_model,
      changedAt: at,
    };
  }
  const steps = run.steps.map((state) => {
    if (state.step.id !== data.step_id) return state;
    if (data.type === "step") {
      // A release covers one output, and not the next attempt's.
      const { status, result, error } = data;
      return { ...state, status, result, error, released: undefined, progress: undefined };
    }
    if (data.type === "progress") return { ...state, progress: data };
    if (data.type === "release") return { ...state, released: data.released };
    const drafts = [...state.drafts];
    // The offset counts code points, as Python does.
    const kept = [...(drafts[data.draft - 1]?.code ?? "")].slice(0, data.offset).join("");
    drafts[data.draft - 1] = { by: data.by, code: kept + data.text };
    return { ...state, drafts };
  });
  return { ...run, steps };
}
