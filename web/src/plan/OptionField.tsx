import type { MethodOption } from "../api/types";
import { own, without } from "../own";
import { useWords } from "../words";
import { ColumnPicker } from "./ColumnPicker";
import { levelsOf, type MethodProps } from "./columns";
import { Field } from "./Field";
import { FieldGroup } from "./FieldGroup";
import { MatchingField } from "./MatchingField";
import { ModelField } from "./ModelField";
import { columnOf, columnsIn, recordIn, termsIn, withValue } from "./spec";
import { isOfTable, TableOption } from "./TableOption";
import { withEntry } from "./terms";
import { ValidateField } from "./ValidateField";
import { ValueInput } from "./ValueInput";

export interface OptionProps extends MethodProps {
  name: string;
  option: MethodOption;
}

export function OptionField(props: OptionProps) {
  const { by_term, type } = props.option;
  if (isOfTable(props.option)) return <TableOption {...props} />;
  if (type === "model") return <ModelField {...props} />;
  if (type === "matching") return <MatchingField {...props} />;
  if (Object.values(props.option.parts).some(isOfTable)) return <ValidateField {...props} />;
  const Shape = by_term ? ByTerm : type === "parts" ? Parts : Single;
  return <Shape {...props} />;
}

function Single({ spec, method, columns, name, option, onChange }: OptionProps) {
  const { say } = useWords();
  const source = columnOf(spec, option.of);
  const sources = source ? [source] : columnsIn(spec, method, ({ use }) => use === "category");
  // Two levels in order imply their own reference.
  const reference = option.contrast ? without(spec.reference, source ?? "") : spec.reference;
  return (
    <ValueInput
      option={option}
      label={say(option.label)}
      description={option.help ? say(option.help) : undefined}
      levels={columns.filter((each) => sources.includes(each.name)).flatMap(levelsOf)}
      value={spec[name]}
      onChange={(value) => onChange(withValue({ ...spec, reference }, name, value))}
    />
  );
}

function Parts({ spec, name, option, onChange }: OptionProps) {
  const { say } = useWords();
  const given = recordIn(spec[name]);
  return (
    <FieldGroup declared={option}>
      {Object.entries(option.parts).map(([part, each]) => (
        <Field key={part} place={`${name}.${part}`}>
          <ValueInput
            option={{ ...each, required: each.required && option.required }}
            label={say(each.label)}
            value={given[part]}
            onChange={(value) => onChange(withValue(spec, name, withValue(given, part, value)))}
          />
        </Field>
      ))}
    </FieldGroup>
  );
}

function ByTerm({ spec, method, columns, name, option, onChange }: OptionProps) {
  const { words, say } = useWords();
  const given = recordIn(spec[name]);
  const terms = termsIn(spec, method)
    .map((term) => columns.find((each) => each.name === term) ?? unknown(term))
    .filter(({ kind }) => option.by_term === "any" || kind !== "category");

  function choose(chosen: string[]) {
    const entries = chosen.map((term) => [term, own(given, term) ?? option.usual] as const);
    onChange(withValue(spec, name, Object.fromEntries(entries)));
  }

  return (
    <>
      <ColumnPicker
        role={{ use: "any", many: true, most: null, required: option.required }}
        label={say(option.label)}
        description={option.help ? say(option.help) : undefined}
        hint={words.form.amongPredictors}
        columns={terms}
        chosen={Object.keys(given)}
        onChange={choose}
      />
      <div className="fields entries-of">
        {Object.entries(given).map(([term, value]) => (
          <ValueInput
            key={term}
            size="xs"
            option={{ ...option, required: true }}
            label={option.unit ? words.form.ofTerm(say(option.unit), term) : term}
            value={value}
            onChange={(next) => onChange(withEntry(spec, name, term, next))}
          />
        ))}
      </div>
    </>
  );
}

const unknown = (name: string) => ({ name, label: null, levels: [], kind: undefined });
