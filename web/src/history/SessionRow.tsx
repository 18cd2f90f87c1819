import { ActionIcon, Button, Group, NavLink, Stack, Text } from "@mantine/core";
import { useState } from "react";

import { go, linkTo, useAddress } from "../address";
import { deleteSession, exportSession } from "../api/custody";
import { save } from "../api/transfers";
import type { SessionView } from "../api/types";
import { catchFocus } from "../ui/focus";
import { Icon } from "../ui/Icon";
import { Notice, Trouble } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { useWords } from "../words";

/** A session whose file was refused is listed too: it still holds that file, until it is deleted. */
export function SessionRow({ session, onOpen }: { session: SessionView; onOpen: () => void }) {
  const { words, say, when } = useWords();
  const { id, dataset, request, created_at, title, last_analysis } = session;
  const isOpen = useAddress().session === id;
  const [stage, setStage] = useState<"listed" | "exported" | "confirming" | "deleted">("listed");
  const { run, isBusy, error } = useAction();
  const name = title ?? dataset?.file_name ?? words.history.noData;
  const details = [
    when(created_at),
    title && dataset?.file_name,
    dataset && words.prepare.rows(dataset.rows, dataset.rows),
    request?.text ?? (last_analysis && say(last_analysis)),
  ];

  async function download() {
    save(await exportSession(id));
    setStage("exported");
  }

  async function remove() {
    if (isOpen) go({});
    await deleteSession(id);
    setStage("deleted");
  }

  if (stage === "deleted") {
    return (
      <Text ref={catchFocus} tabIndex={-1} role="status" size="sm" c="dimmed" p="sm">
        {words.history.deleted(name)}
      </Text>
    );
  }
  return (
    <Stack gap={6} role="group" aria-label={name}>
      <Group gap={2} wrap="nowrap">
        <NavLink
          href={linkTo({ session: id, tab: dataset || last_analysis ? undefined : "analyses" })}
          active={isOpen}
          onClick={onOpen}
          label={
            <>
              <b>{name}</b>
              <Text component="span" size="xs" c="dimmed" lineClamp={2}>
                {details.filter(Boolean).join(" · ")}
              </Text>
            </>
          }
        />
        <ActionIcon
          variant="subtle"
          title={words.history.export}
          aria-label={words.history.export}
          disabled={!(dataset || request) || stage === "confirming"}
          loading={isBusy && stage !== "confirming"}
          onClick={() => run(download)}
        >
          <Icon name="download" />
        </ActionIcon>
        <ActionIcon
          variant="subtle"
          title={words.history.delete}
          aria-label={words.history.delete}
          disabled={isBusy || stage === "confirming"}
          onClick={() => setStage("confirming")}
        >
          <Icon name="bin" />
        </ActionIcon>
      </Group>
      {stage === "exported" && <Notice kind="warning">{words.files.patientData}</Notice>}
      {stage === "confirming" && (
        <Notice kind="warning">
          {words.history.confirm}
          <Group gap="xs" mt="xs">
            <Button size="xs" color="var(--bad)" loading={isBusy} onClick={() => run(remove)}>
              {words.history.deleteForGood}
            </Button>
            <Button
              ref={catchFocus}
              size="xs"
              variant="default"
              disabled={isBusy}
              onClick={() => setStage("listed")}
            >
              {words.app.cancel}
            </Button>
          </Group>
        </Notice>
      )}
      <Trouble error={error} />
    </Stack>
  );
}
