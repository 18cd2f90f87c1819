import { Button, CloseButton, NativeSelect, Stack, TagsInput, TextInput } from "@mantine/core";

import type { MethodOption } from "../api/types";
import { own } from "../own";
import { useWords } from "../words";
import { asNumber, type Model, type Term } from "./applying";
import { NumberField } from "./NumberField";
import { useChoiceWords, ValueInput } from "./ValueInput";

const UNITS = ["hours", "days", "weeks", "months", "years"];

interface Props {
  option: MethodOption;
  model: Model;
  onChange: (model: Model) => void;
}

const choices = (named: Record<string, string>) =>
  Object.entries(named).map(([value, label]) => ({ value, label }));

/** A published model's coefficients. */
export function TypedModel({ option, model, onChange }: Props) {
  const { words } = useWords();
  const wordsFor = useChoiceWords();
  const { applying } = words;
  const { terms } = model;
  const isCox = model.family === "cox";
  const { time = [], survival = [] } = model.baseline ?? {};
  const set = (change: object) => onChange({ ...model, ...change });
  const setTimes = (typed: unknown) => {
    const next = (typed as number[]).filter(isFinite).toSorted((a, b) => a - b);
    set({ baseline: { time: next, survival: next.map((x) => survival[time.indexOf(x)] ?? null) } });
  };

  return (
    <Stack gap="xs">
      <div className="fields parts">
        <NativeSelect
          label={applying.family}
          data={choices(applying.families)}
          value={model.family}
          onChange={({ target }) => onChange({ family: target.value as Model["family"], terms })}
        />
        <NumberField
          option={{ ...asNumber(option), required: !isCox }}
          label={isCox ? applying.centre : applying.intercept}
          description={isCox && applying.centreHelp}
          value={model.intercept}
          onChange={(intercept) => set({ intercept })}
        />
        {isCox && (
          <>
            <NativeSelect
              label={applying.timeUnit}
              data={[
                { value: "", label: words.form.notGiven },
                ...UNITS.map((value) => ({ value, label: wordsFor(option, value) })),
              ]}
              value={model.time_unit ?? ""}
              onChange={({ target }) => set({ time_unit: target.value || null })}
            />
            <ValueInput
              option={asNumber(option, "numbers")}
              label={applying.times}
              value={time}
              onChange={setTimes}
            />
          </>
        )}
        {time.map((at, place) => (
          <NumberField
            key={at}
            option={{ ...asNumber(option), required: true, at_least: 0, at_most: 1 }}
            label={applying.survivalAt(at)}
            value={survival[place]}
            onChange={(next) => set({ baseline: { time, survival: survival.with(place, next!) } })}
          />
        ))}
      </div>
      {terms.map((term, place) => (
        <div key={place} className="removable" role="group" aria-label={applying.term(place + 1)}>
          <TermFields
            option={asNumber(option)}
            term={term}
            onChange={(next) => set({ terms: terms.with(place, next) })}
          />
          <CloseButton
            aria-label={words.form.remove(applying.term(place + 1))}
            onClick={() => set({ terms: terms.toSpliced(place, 1) })}
          />
        </div>
      ))}
      <div>
        <Button
          size="xs"
          variant="default"
          onClick={() => set({ terms: [...terms, { name: "" }] })}
        >
          {applying.addTerm}
        </Button>
      </div>
    </Stack>
  );
}

function TermFields(props: { option: MethodOption; term: Term; onChange: (term: Term) => void }) {
  const { applying } = useWords().words;
  const { option, term, onChange } = props;
  const { name, levels } = term;
  const set = (change: object) => onChange({ ...term, ...change });
  return (
    <div className="fields parts">
      <TextInput
        label={applying.name}
        value={name}
        onChange={({ target }) => set({ name: target.value })}
      />
      <NativeSelect
        label={applying.kind}
        data={choices(applying.kinds)}
        value={levels ? "category" : "number"}
        onChange={() => onChange(levels ? { name } : { name, levels: {} })}
      />
      {levels ? (
        <TagsInput
          label={applying.levels}
          splitChars={[]}
          value={Object.keys(levels)}
          onChange={(codes) => {
            const first = codes.length === 1 ? 0 : null;
            set({ levels: Object.fromEntries(codes.map((x) => [x, own(levels, x) ?? first])) });
          }}
        />
      ) : (
        <>
          <NumberField
            option={option}
            label={applying.coefficient}
            value={term.coefficient}
            onChange={(coefficient) => set({ coefficient })}
          />
          <TextInput
            label={applying.unit}
            value={term.unit ?? ""}
            onChange={({ target }) => set({ unit: target.value || null })}
          />
        </>
      )}
      {Object.entries(levels ?? {}).map(([code, value]) => (
        <NumberField
          key={code}
          option={option}
          label={applying.coefficientOf(code)}
          value={value}
          onChange={(next) => set({ levels: { ...levels, [code]: next } })}
        />
      ))}
    </div>
  );
}
