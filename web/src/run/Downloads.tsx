import { Button, Group, Menu, Text } from "@mantine/core";

import * as api from "../api/runs";
import { save } from "../api/transfers";
import type { FileName } from "../api/types";
import { useSession } from "../session/context";
import { Icon } from "../ui/Icon";
import { useWords } from "../words";
import { useRun } from "./context";

const OTHERS = ["report.html", "tables.xlsx", "results.json", "bundle.zip"] as const;
const OF_MODEL = ["calculator.html", "model.json"] as const;
const OF_RISKS = ["predictions.csv"] as const;

export function Downloads({ act }: { act: (action: () => Promise<void>) => void }) {
  const { words } = useWords();
  const { id } = useSession();
  const { plan, hasModel } = useRun().run;
  const download = (name: FileName) => act(async () => save(await api.file(id, plan.id, name)));
  return (
    <Group gap="xs">
      <Button leftSection={<Icon name="download" />} onClick={() => download("report.docx")}>
        {words.files.word}
      </Button>
      <Menu position="bottom-end" width={300} shadow="md" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button variant="default" rightSection={<Icon name="down" />}>
            {words.files.others}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {[
            ...(plan.spec.method === "ST_PREDICT" ? OF_RISKS : []),
            ...(hasModel ? OF_MODEL : []),
            ...OTHERS,
          ].map((name) => (
            <Menu.Item key={name} onClick={() => download(name)}>
              {words.files[name]}
              {(name === "predictions.csv" ||
                (name === "bundle.zip" && (plan.data || plan.other))) && (
                <Text size="xs" c="var(--caution)">
                  {words.files.patientData}
                </Text>
              )}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}
