"""A doctor builds a cohort by picking from lists, with no model and no typed code."""

import json
import os
import re
import subprocess

import pytest
from playwright.sync_api import expect

from stepstat_cli.local import runtime
from stepstat_cli.local.home import Home
from stepstat_cli.local.launcher import local_stack
from tests.stack.browser import ward_files
from tests.stack.browser.steps import Steps, forgive_refusals

IN_R = """
p <- read.csv("patients.csv", na.strings = "")
labs <- read.csv("labs.csv")
p$bmi <- p$weight / (p$height / 100)^2
p$group <- cut(p$age, c(-Inf, 45, 60, Inf), c("young", "middle", "old"), right = FALSE)
p$late <- p$stage %in% c("III期", "IV期")
p$died <- !is.na(p$death)
p$months <- as.numeric(as.Date(ifelse(p$died, p$death, p$last)) - as.Date(p$surgery)) / 30.4375
p$creatinine <- mapply(function(id, surgery) {
  own <- labs[labs$id == id & labs$item == "肌酐", ]
  ago <- as.numeric(as.Date(surgery) - as.Date(own$date))
  within <- ago > 0 & ago <= 14
  if (any(within)) own$value[within][which.min(ago[within])] else NA
}, p$id, p$surgery)
adults <- p[p$age >= 18, ]
untreated <- adults[!adults$chemo %in% "是", ]
cohort <- untreated[!is.na(untreated$creatinine), ]
cox <- survival::coxph(survival::Surv(months, died) ~ late + bmi + group, cohort)
linear <- lm(creatinine ~ bmi + factor(sex), cohort)
cat(jsonlite::toJSON(digits = NA, auto_unbox = TRUE, list(
  rows = c(nrow(p), nrow(adults), nrow(untreated), nrow(cohort)),
  hr = as.list(exp(coef(cox))), beta = as.list(coef(linear))
)))
"""
DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "检验.csv"));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def calculated_in_r(patients, labs, folder):
    patients.to_csv(folder / "patients.csv", index=False)
    labs.to_csv(folder / "labs.csv", index=False)
    (folder / "expected.R").write_text(IN_R, encoding="utf-8")
    command = [runtime.ensure_installed(), "expected.R"]
    environment = os.environ | {"LANG": "C.UTF-8"}
    return json.loads(subprocess.check_output(command, cwd=folder, env=environment))


def add_the_files(bench, workbook, labs):
    page = bench.page
    bench.upload(workbook)
    expect(bench.log).to_contain_text("160 行")
    page.evaluate(DROP, list(labs.read_bytes()))
    bench.button("加入本研究").click()
    expect(page.get_by_role("region", name="检验")).to_contain_text("618 行")
    expect(page.get_by_role("region", name="登记")).to_contain_text("160 行")
    bench.check_access()

    bench.view("编码手册")
    page.get_by_label("在所有列中都表示缺失的编码").fill("999，不详")
    page.get_by_label("英文标签：年龄").fill("Age")
    bench.check_access()
    bench.button("保存").click()
    expect(bench.work).not_to_contain_text("尚未保存")


def make_the_variables(bench, steps):
    bench.view("数据整理")
    steps.begin("临床公式")
    steps.field("公式").select_option("bmi")
    bench.pick("体重", "体重")
    bench.pick("身高", "身高")
    expect(steps.preview).to_contain_text("缺失 3")
    bench.check_access()
    steps.apply()

    steps.begin("数值分组")
    bench.pick(re.compile("^变量$"), "年龄")
    steps.field("切点").fill("45，60")
    for group, name in {"< 45": "青年", "≥ 45、< 60": "中年", "≥ 60": "老年"}.items():
        steps.field(group).fill(name)
    steps.apply()

    steps.begin("合并或重命名水平")
    bench.pick(re.compile("^变量$"), "分期")
    steps.field("新变量的名称").fill("早晚期")
    for stage, name in zip(ward_files.STAGES, ["早期", "早期", "晚期", "晚期"], strict=True):
        steps.field(f"{stage} 的新名称").fill(name)
    steps.apply()

    steps.begin("由日期生成随访")
    bench.pick("起始日期", "手术日期")
    bench.pick("事件日期", "死亡日期")
    bench.pick("末次随访日期", "末次随访")
    steps.field("时间单位").select_option(label="月")
    steps.field("结局的名称").fill("OS")
    steps.apply()

    steps.begin("汇总数据表")
    bench.page.locator(".step-form").get_by_label("数据表").select_option("检验")
    bench.pick("队列中的患者编号", "住院号")
    bench.pick("该表中的患者编号", "病案号")
    bench.pick("要汇总的列", "结果")
    bench.pick("先后顺序依据", "检验日期")
    for _ in range(3):
        bench.button("添加条件").click()
    steps.condition(1, "项目", "=", "肌酐")
    steps.condition(2, "检验日期", "早于", column="cohort.手术日期")
    steps.condition(3, "检验日期", "不早于", column="cohort.手术日期", days=-14)
    steps.field("新变量的名称").fill("术前肌酐")
    expect(steps.preview.locator("details", has_text="不属于队列")).to_contain_text("9901")
    bench.check_access()
    steps.apply()


def exclude(bench, steps, rows):
    reasons = {
        "未满 18 岁": ("年龄", "<", 18),
        "既往接受过化疗": ("既往化疗", "=", "是"),
        "无术前肌酐": ("术前肌酐", "缺失"),
    }
    for index, (reason, condition) in enumerate(reasons.items()):
        steps.begin("排除")
        steps.condition(1, *condition)
        steps.field("原因").fill(reason)
        steps.apply()
        expect(steps.listed.last).to_contain_text(reason)
        expect(steps.listed.last).to_contain_text(f"{rows[index]} → ")
        if condition[0] == "既往化疗":
            unknown = bench.work.locator(".question", has_text=reason)
            unknown.get_by_role("button", name="现在回答").click()
            unknown.get_by_role("radio", name="保留").check()
            unknown.get_by_role("button", name="保存").click()
            expect(unknown).to_contain_text("撤回")
    expect(steps.listed.last).to_contain_text(f"{rows[2]} → {rows[3]} 行")
    bench.check_access()


def analyse(bench, method, roles):
    bench.open_form(method)
    for role, columns in roles.items():
        bench.pick(re.compile(f"^{role}"), *columns)
    bench.button("生成方案").click()
    expect(bench.button("修改方案")).to_be_visible()
    bench.tab("分析方法")
    bench.button("全部方法").click()
    bench.approve()
    expect(bench.page.locator(".conclusion")).to_be_visible()


def check(bench, expected):
    for fact, value in expected.items():
        number = bench.page.locator(f'.step table [data-fact="{fact}"]').first
        assert bench.trace(number) == pytest.approx(value, rel=1e-6), fact
        bench.close_dialog()


@pytest.mark.thorough
def test_two_untidy_files_become_a_cohort_whose_analyses_equal_r_and_outlive_a_restart(
    visit, tmp_path
):
    patients, labs = ward_files.true_values()
    found = calculated_in_r(patients, labs, tmp_path)
    hr, beta = found["hr"], found["beta"]
    of_cox = {
        "hr[早晚期=晚期]": hr["lateTRUE"],
        "hr[BMI]": hr["bmi"],
        "hr[年龄分组=老年]": hr["groupold"],
    }
    of_linear = {"coef[BMI]": beta["bmi"], "coef[性别(1=男,2=女)=2]": beta["factor(sex)2"]}
    linear = {"结局": ["术前肌酐"], "自变量": ["BMI", "性别"]}
    home = Home.open(tmp_path / "home")

    with local_stack(home) as stack:
        bench = visit(stack, "zh-CN")
        steps = Steps(bench)
        workbook = ward_files.save_workbook(patients, tmp_path / "登记.xlsx")
        add_the_files(bench, workbook, ward_files.save_labs(labs, tmp_path / "检验.csv"))
        make_the_variables(bench, steps)
        exclude(bench, steps, found["rows"])
        cox = {
            "随访时间": ["OS_time"],
            "结局": ["OS_status"],
            "自变量": ["早晚期", "BMI", "年龄分组"],
        }
        analyse(bench, "Cox 回归", cox)
        check(bench, of_cox)
        analyse(bench, "线性回归", linear)
        check(bench, of_linear)
        bench.button("重命名本研究").click()
        bench.page.get_by_label("研究名称").fill("胃癌队列")
        bench.page.keyboard.press("Enter")
        expect(bench.page.get_by_role("heading", level=1)).to_have_text("胃癌队列")
        forgive_refusals(bench)
        bench.page.close()

    with local_stack(home) as stack:
        bench = visit(stack, "zh-CN")
        bench.button("历史会话").click()
        bench.dialog.get_by_role("link", name="胃癌队列").click()
        check(bench, of_linear)
        bench.page.get_by_label("本次会话中的分析").select_option(index=1)
        check(bench, of_cox)
        # The stored study, and not only the stored results.
        analyse(bench, "线性回归", linear)
        check(bench, of_linear)
        bench.page.close()
