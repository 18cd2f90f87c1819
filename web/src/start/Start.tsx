import {
  Anchor,
  Button,
  Group,
  Paper,
  Progress,
  SimpleGrid,
  Stack,
  Text,
  Title,
} from "@mantine/core";
import { useState } from "react";

import { go } from "../address";
import { create } from "../api/sessions";
import { type CodeBook, upload } from "../api/transfers";
import { openModelDialog, useStack } from "../model/signals";
import { Trouble } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { useWords } from "../words";
import { DropZone } from "./DropZone";
import { exampleFile, labelled } from "./example";

/** `refused` says why the last file could not be read. */
export function Start({ refused }: { refused?: unknown }) {
  const { words } = useWords();
  const stack = useStack();
  const { run, isBusy, error } = useAction();
  const blank = useAction();
  const [sent, setSent] = useState({ name: "", share: 0 });

  async function open(files: File[], book?: CodeBook) {
    const progress = ({ name }: File, share: number) => setSent({ name, share });
    progress(files[0]!, 0);
    go({ session: await upload(files, book, progress) });
  }
  const openExample = async () =>
    open([await exampleFile()], labelled(words.example.labels, words.example.arms));
  const openBlank = async () => go({ session: (await create()).id, tab: "analyses" });

  return (
    <main className="start">
      <Stack maw={880} mx="auto" gap="lg">
        <div>
          <Title order={1} size={28}>
            {words.start.title}
          </Title>
          <Text c="dimmed" mt={6}>
            {words.start.lead}
          </Text>
        </div>
        <Trouble error={stack.error} retry={stack.retry} />
        {!isBusy && !stack.error && <Trouble error={error ?? blank.error ?? refused} />}
        <div className="start-choices">
          <DropZone isBusy={isBusy} onFiles={(files) => run(() => open(files))}>
            <Text size="sm" role="status">
              {words.start.uploading(sent.name)}
            </Text>
            <Progress w="70%" value={100 * sent.share} aria-label={words.start.progress} />
          </DropZone>
          <Paper withBorder p="lg" component={Stack}>
            <Title order={2} size="h5">
              {words.example.title}
            </Title>
            <Text size="sm">{words.example.about}</Text>
            <Button variant="outline" disabled={isBusy} onClick={() => run(openExample)}>
              {words.example.open}
            </Button>
            <Text size="xs" c="dimmed">
              {words.example.credit}
            </Text>
          </Paper>
        </div>
        <Paper withBorder p="md" px="lg">
          <Group justify="space-between">
            <Text size="sm" flex="1 1 300px">
              {words.noFile.about}
            </Text>
            <Button
              variant="outline"
              disabled={isBusy}
              loading={blank.isBusy}
              onClick={() => blank.run(openBlank)}
            >
              {words.noFile.open}
            </Button>
          </Group>
        </Paper>
        <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xl">
          {words.start.steps.map(({ title, text }, index) => (
            <div key={title}>
              <Text fw={600} size="sm">
                <span className="step-number">{index + 1}</span> {title}
              </Text>
              <Text size="sm" c="dimmed" mt={6}>
                {text}
              </Text>
            </div>
          ))}
        </SimpleGrid>
        {stack.value && (
          <Text size="xs" c="dimmed">
            {stack.value.model ? words.start.withModel(stack.value.model) : words.start.noModel}{" "}
            {!stack.value.model && (
              <Anchor component="button" inherit underline="always" onClick={openModelDialog}>
                {words.model.setUp}
              </Anchor>
            )}
          </Text>
        )}
      </Stack>
    </main>
  );
}
