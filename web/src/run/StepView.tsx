import { Progress, Stack, Text, Title } from "@mantine/core";

import { WRITTEN } from "../plan/spec";
import { Remedies } from "../session/Remedies";
import { isActive, type StepState } from "../session/run";
import { Notice } from "../ui/Notice";
import { Waiting } from "../ui/Waiting";
import { useWords } from "../words";
import { useRun } from "./context";
import { Drafts } from "./Drafts";
import { Release } from "./Release";
import { Result } from "./Result";
import { Retry } from "./Retry";

export function StepView({ state, number }: { state: StepState; number: number }) {
  const { words, say } = useWords();
  const { run } = useRun();
  const { step, status, result, error, progress } = state;
  if (status === "pending") return null;
  const isWritten = step.tool_code === WRITTEN;
  const isWorking = status === "coding" || status === "executing";
  // During a run, a repair may yet follow an error.
  const hasEnded = status === "completed" || (error && !isActive(run));
  const hasCode = result || state.drafts.some(({ code }) => code);
  return (
    <Stack component="section" id={step.id} className="step" tabIndex={-1} gap="sm">
      <Title order={3} size="h5">
        <span className="step-number">{number}</span> {say(step.title)}
      </Title>
      {isWritten && (result || state.drafts.length > 0) && <Drafts state={state} />}
      {isWorking && run.status === "running" && <Waiting>{words.run.stepStatus[status]}</Waiting>}
      {isWorking && progress && (
        <Stack gap={4}>
          <Progress value={(100 * progress.done) / progress.total} aria-label={say(step.title)} />
          <Text size="sm" c="dimmed">
            {words.run.resamples(progress.done, progress.total)}
          </Text>
        </Stack>
      )}
      {status === "skipped" && (
        <Text size="sm" c="dimmed">
          {words.run.skipped}
        </Text>
      )}
      {error && !isWorking && (
        <Notice kind="error">
          {isWritten && error.explanation && say(error.explanation)} {error.message}
          <Remedies offered={error.remedies} planId={run.plan.id} stepId={step.id} />
          {isWritten && <Retry stepId={step.id} />}
        </Notice>
      )}
      {result && <Result stepId={step.id} result={result} />}
      {isWritten && hasEnded && hasCode && <Release state={state} />}
    </Stack>
  );
}
