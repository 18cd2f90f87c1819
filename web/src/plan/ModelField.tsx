import { Button, FileButton, Group, NativeSelect, Stack, Text } from "@mantine/core";
import { useRef, useState } from "react";

import { without } from "../own";
import { useSession } from "../session/context";
import { Notice } from "../ui/Notice";
import { useWords } from "../words";
import { type Model, modelIn } from "./applying";
import type { OptionProps } from "./OptionField";
import { isBlank, sameJson, type Spec, withRole, withValue } from "./spec";
import { TypedModel } from "./TypedModel";

const TO_TYPE: Model = { family: "logistic", terms: [{ name: "" }] };

/** A model from an earlier run, from its file, or as a paper prints it. */
export function ModelField({ spec, method, columns, name, option, onChange }: OptionProps) {
  const { words, say, when } = useWords();
  const { runs } = useSession();
  const [isUnread, setUnread] = useState(false);
  const reset = useRef<() => void>(null);
  const model = modelIn(spec[name]);
  const saved = runs.flatMap(({ plan, steps, startedAt }) => {
    const made = steps.find(({ step, result }) => !step.task && result?.model)?.result?.model;
    const label = words.applying.ofRun(say(plan.title), when(startedAt));
    return made ? [{ value: plan.id, label, made }] : [];
  });
  const isTyped = model && !model.outcome && !model.terms.some(({ knots }) => knots);
  const ofRun = saved.find(({ made }) => sameJson(made, model));
  const source = ofRun?.value ?? (isTyped ? "typed" : isBlank(spec[name]) ? "" : "given");

  function take(next?: Model) {
    let taken = withValue(without(spec, "matching") as Spec, name, next);
    for (const role of ["outcome", "time"] as const) {
      const isThere = role in method.roles && columns.some((each) => each.name === next?.[role]);
      if (isThere && !taken[role]) taken = withRole(taken, method, role, next?.[role]);
    }
    setUnread(false);
    onChange(taken);
  }

  async function open(file: File) {
    const read = await file
      .text()
      .then(JSON.parse)
      .then(modelIn, () => undefined);
    reset.current?.();
    if (read) take(read);
    else setUnread(true);
  }

  return (
    <Stack gap="xs">
      <Group align="end" gap="xs">
        <NativeSelect
          flex={1}
          label={say(option.label)}
          description={option.help && say(option.help)}
          required={option.required}
          data={[
            { value: "", label: option.required ? words.form.choose : words.applying.none },
            ...saved.map(({ value, label }) => ({ value, label })),
            ...(source === "given" ? [{ value: source, label: words.applying.given }] : []),
            { value: "typed", label: words.applying.type },
          ]}
          value={source}
          onChange={({ target: { value } }) =>
            take(value === "typed" ? TO_TYPE : saved.find((each) => each.value === value)?.made)
          }
        />
        <FileButton accept=".json" resetRef={reset} onChange={(file) => file && void open(file)}>
          {(props) => (
            <Button {...props} variant="default">
              {words.applying.open}
            </Button>
          )}
        </FileButton>
      </Group>
      {isUnread && <Notice kind="error">{words.applying.notAModel}</Notice>}
      {model && source === "typed" && (
        <TypedModel
          option={option}
          model={model}
          onChange={(next) => onChange(withValue(spec, name, next))}
        />
      )}
      {model && source !== "typed" && (
        <Text size="sm">
          {words.applying.summary(
            words.applying.families[model.family ?? "logistic"],
            model.terms.map((each) => each.name).join(words.app.comma),
          )}
        </Text>
      )}
    </Stack>
  );
}
