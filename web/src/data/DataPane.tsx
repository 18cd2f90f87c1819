import { Button, Group, SegmentedControl, Stack, Text } from "@mantine/core";

import { CodeBook } from "../book/CodeBook";
import { Preparation } from "../prepare/Preparation";
import { useSession } from "../session/context";
import { cardsOf, fileCards } from "../study/cards";
import { Question } from "../study/Question";
import { Questions } from "../study/Questions";
import { Tables } from "../study/Tables";
import { useEdit } from "../study/useEdit";
import { useView, type View, VIEWS } from "../study/view";
import { Icon } from "../ui/Icon";
import { Notice, Trouble } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { useWords } from "../words";
import { CleaningLog } from "./CleaningLog";
import { CohortDownloads } from "./CohortDownloads";
import { DataCheck } from "./DataCheck";
import { percent } from "./numbers";
import { Preview } from "./Preview";
import { Variables } from "./Variables";

export function DataPane() {
  const { words } = useWords();
  const { dataset, profile, study } = useSession();
  const [view, open] = useView();
  const undoing = useEdit();
  const download = useAction();
  const { rows, columns, missing_rate, cleaning } = profile;
  const counts: Partial<Record<View, number>> = {
    tables: study.tables.length,
    prepare: study.prepare.length,
    questions: cardsOf(profile).filter(({ answer }) => !answer).length,
    log: cleaning.length,
  };
  return (
    <Stack gap="sm" mih={0} h={view === "preview" ? "100%" : undefined}>
      <SegmentedControl
        className="views"
        aria-label={words.tabs.data}
        value={view}
        onChange={(next) => open(next as View)}
        data={VIEWS.map((value) => ({
          value,
          label: words.study.view(words.study.views[value], counts[value]),
        }))}
      />
      <Group gap="xs">
        <Text size="sm" c="dimmed" flex={1} role="status">
          {words.data.size(rows, columns.length, percent(missing_rate))}
        </Text>
        <Button
          variant="default"
          size="xs"
          leftSection={<Icon name="undo" />}
          disabled={!study.previous}
          loading={undoing.isBusy}
          onClick={() => undoing.send({ undo: true })}
        >
          {words.study.undo}
        </Button>
        <CohortDownloads {...download} />
      </Group>
      <Trouble error={undoing.error ?? download.error} />
      {(view === "variables" || view === "preview") && <Notices />}
      {view === "variables" && <Variables columns={columns} />}
      {view === "preview" && <Preview key={dataset?.id} />}
      {view === "tables" && <Tables />}
      {view === "prepare" && <Preparation />}
      {view === "book" && <CodeBook />}
      {view === "questions" && <Questions />}
      {view === "check" && <DataCheck key={dataset?.id} />}
      {view === "log" && <CleaningLog cleaning={cleaning} />}
    </Stack>
  );
}

function Notices() {
  const { words, say } = useWords();
  const { profile } = useSession();
  const { counts, sample_size_warning } = profile;
  const open = fileCards(profile).filter(({ answer }) => !answer);
  return (
    <>
      {open.map((card) => (
        <Question key={card.key} card={card} note={words.data.askedFirst} />
      ))}
      {counts && <Notice kind="info">{words.data.rowsAreCounts(counts)}</Notice>}
      {sample_size_warning && <Notice kind="info">{say(sample_size_warning)}</Notice>}
    </>
  );
}
