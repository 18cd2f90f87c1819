import { NativeSelect, TextInput } from "@mantine/core";

import type { MethodOption } from "../api/types";
import { own, without } from "../own";
import { useTable } from "../study/useTable";
import { Trouble } from "../ui/Notice";
import { useWords } from "../words";
import { asNumber, otherTable, type Wanted, wantedBy } from "./applying";
import { captionOf, type Choice, levelsOf } from "./columns";
import { FieldGroup } from "./FieldGroup";
import type { OptionProps } from "./OptionField";
import { listIn, recordIn, withValue } from "./spec";
import { ValueInput } from "./ValueInput";

type Match = Record<string, unknown>;

// No column or level has such a name.
const FORMULA = "\tformula";
const LEFT_OUT = "\tleft out";

/** Where the rows hold each of the model's columns. The planner asks about what is left empty. */
export function MatchingField({ spec, method, columns, name, option, onChange }: OptionProps) {
  const table = otherTable(spec);
  const { profile, error, retry } = useTable(table);
  const wanted = wantedBy(spec, method, columns);
  const given = recordIn(spec[name]);
  if (!wanted.length) return null;
  return (
    <FieldGroup declared={option}>
      {wanted.map((each, place) => {
        const match = own(given, each.name);
        return (
          <MatchFields
            key={place}
            option={option}
            wanted={each}
            columns={table ? (profile?.columns ?? []) : columns}
            match={typeof match === "string" ? { column: match } : recordIn(match)}
            onChange={(next) => onChange(withValue(spec, name, withValue(given, each.name, next)))}
          />
        );
      })}
      <Trouble error={error} retry={retry} />
    </FieldGroup>
  );
}

interface Props {
  option: MethodOption;
  wanted: Wanted;
  columns: Choice[];
  match: Match;
  onChange: (match: Match) => void;
}

function MatchFields(props: Props) {
  const { applying } = useWords().words;
  const { option, wanted, columns, match, onChange } = props;
  const [named = ""] = listIn(match.column);
  const isFormula = typeof match.expression === "string";
  const source = isFormula ? undefined : columns.find((x) => x.name === (named || wanted.name));
  const hasNamesake = columns.some((each) => each.name === wanted.name);
  const isCut = source?.kind === "number" && (!source.levels.length || "at" in match);
  return (
    <div className="fields parts" role="group" aria-label={wanted.name} data-wide>
      <NativeSelect
        label={applying.source(wanted.name)}
        data={[
          { value: "", label: hasNamesake ? applying.sameName : applying.ask },
          ...columns.map((each) => ({ value: each.name, label: captionOf(each) })),
          { value: FORMULA, label: applying.compute },
        ]}
        value={isFormula ? FORMULA : named}
        onChange={({ target: { value } }) =>
          onChange(value === FORMULA ? { expression: "" } : withValue({}, "column", value))
        }
      />
      {isFormula && (
        <TextInput
          label={applying.formula(wanted.name)}
          value={match.expression as string}
          onChange={({ target }) => onChange({ ...match, expression: target.value })}
        />
      )}
      {wanted.kind === "number" && (source || isFormula) && (
        <ValueInput
          option={{ ...asNumber(option), above: 0 }}
          label={applying.factor(wanted.unit)}
          value={match.times}
          onChange={(times) => onChange(withValue(match, "times", times))}
        />
      )}
      {wanted.kind === "category" &&
        (isCut ? <Cuts {...props} /> : <Levels {...props} source={source} />)}
    </div>
  );
}

function Levels({ wanted, source, match, onChange }: Props & { source?: Choice }) {
  const { applying } = useWords().words;
  const given = recordIn(match.levels);
  return levelsOf(source).map(({ value: code, label }) => (
    <NativeSelect
      key={code}
      label={applying.levelIs(label)}
      data={[
        { value: "", label: applying.ifSame },
        ...wanted.levels,
        { value: LEFT_OUT, label: applying.leaveOut },
      ]}
      value={own(given, code) === null ? LEFT_OUT : (listIn(own(given, code))[0] ?? "")}
      onChange={({ target: { value } }) => {
        const chosen = value ? { [code]: value === LEFT_OUT ? null : value } : {};
        onChange(withValue(match, "levels", { ...without(given, code), ...chosen }));
      }}
    />
  ));
}

function Cuts({ option, wanted, match, onChange }: Props) {
  const { applying } = useWords().words;
  const count = listIn(match.at).length;
  const into = Array.from({ length: count && count + 1 }, (_, x) => listIn(match.into)[x] ?? "");
  const ask = { value: "", label: applying.ask };
  return (
    <>
      <ValueInput
        option={asNumber(option, "numbers")}
        label={applying.cuts}
        value={match.at}
        onChange={(at) => onChange(withValue(without(match, "into"), "at", at))}
      />
      {into.map((level, place) => (
        <NativeSelect
          key={place}
          label={applying.group(place + 1)}
          data={[ask, ...wanted.levels]}
          value={level}
          onChange={({ target }) => {
            const next = into.with(place, target.value);
            onChange(withValue(match, "into", next.some(Boolean) ? next : null));
          }}
        />
      ))}
      {count > 0 && (
        <NativeSelect
          label={applying.closed}
          data={[
            ask,
            ...Object.entries(applying.sides).map(([value, label]) => ({ value, label })),
          ]}
          value={listIn(match.closed)[0] ?? ""}
          onChange={({ target }) => onChange(withValue(match, "closed", target.value))}
        />
      )}
    </>
  );
}
