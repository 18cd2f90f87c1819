import { Button, Group } from "@mantine/core";
import { useCallback, useState } from "react";

import * as api from "../api/sessions";
import { BareInput } from "../ui/BareInput";
import { IconButton } from "../ui/IconButton";
import { Trouble } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { useLoaded } from "../ui/useLoaded";
import { useWords } from "../words";
import { useSession } from "./context";

const MOST_CHARACTERS = 120;

export function SessionTitle() {
  const { words } = useWords();
  const { id, dataset } = useSession();
  const stored = useLoaded(useCallback(() => api.session(id), [id]));
  const [renamed, setRenamed] = useState<typeof stored.value>();
  const [typed, setTyped] = useState<string>();
  const { run, isBusy, error } = useAction();
  const title = (renamed ?? stored.value)?.title;

  async function rename(text: string) {
    setRenamed(await api.rename(id, text));
    setTyped(undefined);
  }

  if (typed === undefined) {
    return (
      <Group gap={4} wrap="nowrap" miw={0}>
        <h1 title={dataset?.file_name}>{title ?? dataset?.file_name ?? words.history.noData}</h1>
        <IconButton icon="edit" what={words.study.rename} onClick={() => setTyped(title ?? "")} />
      </Group>
    );
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        run(() => rename(typed));
      }}
      onKeyDown={({ key, nativeEvent }) =>
        key === "Escape" && !nativeEvent.isComposing && setTyped(undefined)
      }
    >
      <Group gap={4} wrap="nowrap">
        <BareInput
          autoFocus
          size="xs"
          maxLength={MOST_CHARACTERS}
          what={words.study.title}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" size="xs" flex="none" loading={isBusy}>
          {words.app.save}
        </Button>
      </Group>
      <Trouble error={error} />
    </form>
  );
}
