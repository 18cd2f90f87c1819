import {
  Checkbox,
  Group,
  NativeSelect,
  Stack,
  Text,
  TextInput,
  Title,
  UnstyledButton,
} from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useCallback, useState } from "react";

import * as api from "../api/sessions";
import { useSession } from "../session/context";
import { Icon } from "../ui/Icon";
import { Notice, Trouble } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";
import { useWords } from "../words";
import { WRITTEN } from "./spec";

export function MethodPicker({ onPick }: { onPick: (code: string) => void }) {
  const { words, say } = useWords();
  const { id, dataset, methods, model } = useSession();
  const [chosen, setChosen] = useState("");
  const [onlyFitting, setOnlyFitting] = useState(false);
  const version = dataset?.id;
  const unfit = useLoaded(
    useCallback(async () => (version ? api.unfitMethods(id) : undefined), [id, version]),
  ).value;
  const [typed, setTyped] = useState("");
  const [query] = useDebouncedValue(typed.trim(), 150);
  const search = useLoaded(
    useCallback(async () => (query ? api.searchMethods(query) : undefined), [query]),
  );
  const { found, missing } = search.value ?? {};
  const usable = (found ?? methods).filter(({ roles }) => dataset || !Object.keys(roles).length);
  const offered = usable.map(({ code, family, name, summary }) => ({
    code,
    family,
    name: say(name),
    summary: say(summary),
    need: unfit?.[code],
  }));
  if (model && dataset) {
    const { custom: name, customSummary: summary } = words.form;
    offered.push({ code: WRITTEN, family: "design", name, summary, need: undefined });
  }
  const families = Object.entries(words.form.families).map(([value, label]) => ({ value, label }));
  const sections = found
    ? [{ title: missing ? words.form.nearest : words.form.found, members: offered }]
    : families
        .filter(({ value }) => !chosen || value === chosen)
        .map(({ value, label }) => {
          const members = offered.filter(({ family }) => family === value);
          const others = onlyFitting ? [] : members.filter(({ need }) => need);
          return { title: label, members: [...members.filter(({ need }) => !need), ...others] };
        });

  return (
    <Stack gap="md">
      {dataset && (
        <TextInput
          aria-label={words.form.search}
          placeholder={words.form.search}
          leftSection={<Icon name="search" />}
          maxLength={200}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
      {dataset && !found && (
        <Group>
          <NativeSelect
            aria-label={words.form.aim}
            data={[{ value: "", label: words.form.anyAim }, ...families]}
            value={chosen}
            onChange={(event) => setChosen(event.target.value)}
          />
          <Checkbox
            label={words.form.onlyFitting}
            checked={onlyFitting}
            onChange={(event) => setOnlyFitting(event.target.checked)}
          />
        </Group>
      )}
      <Trouble error={search.error} retry={search.retry} />
      {missing && <Notice kind="info">{words.form.missing(say(missing))}</Notice>}
      {found?.length === 0 && <Text c="dimmed">{words.app.nothingFound}</Text>}
      {sections
        .filter(({ members }) => members.length > 0)
        .map(({ title, members }) => (
          <section key={title}>
            <Title order={2} size="h6" mb={6}>
              {title}
            </Title>
            <div className="methods">
              {members.map(({ code, name, summary, need }) => (
                <UnstyledButton key={code} className="choice" onClick={() => onPick(code)}>
                  <b>{name}</b>
                  <small>{summary}</small>
                  {need && <small className="need">{say(need)}</small>}
                </UnstyledButton>
              ))}
            </div>
          </section>
        ))}
    </Stack>
  );
}
