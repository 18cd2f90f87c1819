import { Stack, Text, UnstyledButton } from "@mantine/core";

import * as api from "../api/sessions";
import { useSession } from "../session/context";
import { isActive } from "../session/run";
import { isExample } from "../start/example";
import { Trouble } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { useWords } from "../words";

export function Suggestions() {
  const { words, language } = useWords();
  const { id, dataset, entries, card, runs } = useSession();
  const { run, isBusy, error } = useAction();
  const asked = entries.flatMap(({ data }) =>
    data.type === "user_message" ? [data.request.text] : [],
  );
  if (!dataset) return null;
  const general = asked.length ? [] : words.talk.openers;
  const questions = (isExample(dataset) ? words.example.questions : general).filter(
    (text) => !asked.includes(text),
  );
  if (card || runs.some(isActive) || questions.length === 0) return null;
  return (
    <Stack gap={6} role="group" aria-label={words.talk.suggestions}>
      <Text size="xs" c="dimmed">
        {words.talk.suggestions}
      </Text>
      {questions.map((text) => (
        <UnstyledButton
          key={text}
          className="choice"
          disabled={isBusy}
          onClick={() => run(() => api.send(id, { text, language }))}
        >
          {text}
        </UnstyledButton>
      ))}
      <Trouble error={error} />
    </Stack>
  );
}
