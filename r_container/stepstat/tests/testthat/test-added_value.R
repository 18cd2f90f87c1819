test_that("a logistic model's gain is that of anova(), pROC and Hmisc", {
  rows <- transform(survival::nwtco, stage = factor(stage))[1:1500, ]
  old <- glm(rel ~ stage + age, binomial, rows)
  new <- update(old, . ~ . + histol)
  curve <- function(fit) pROC::roc(rows$rel, fitted(fit), direction = "<", quiet = TRUE)
  delong <- pROC::roc.test(curve(new), curve(old))
  gain <- Hmisc::improveProb(fitted(old), fitted(new), rows$rel)
  band <- function(fit) (fitted(fit) >= 0.1) / 4 + (fitted(fit) >= 0.2) / 4
  result <- run_step(st_added_value(
    rows, "rel", "1", c("stage", "age"), "histol",
    thresholds = c(0.1, 0.2), resamples = 20
  ))
  expect_facts(result, c(
    lr_p = anova(old, new, test = "Chisq")[2, 5], auc_new = delong$estimate[[1]],
    auc_old = delong$estimate[[2]], delong_p = delong$p.value, auc_diff_ci_low = delong$conf.int[1],
    nri = gain$nri, nri_events = gain$nri.ev, nri_nonevents = gain$nri.ne, idi = gain$idi,
    nri_categorical = Hmisc::improveProb(band(old), band(new), rows$rel)$nri,
    "moved_events[1:3]" = sum(rows$rel & band(old) == 0 & band(new) == 0.5)
  ))
})

test_that("a Cox model's gain is that of anova(), concordance() and riskRegression", {
  skip_if_not_installed("riskRegression")
  withr::local_package("survival")
  rows <- transform(survival::gbsg, grade = factor(grade))
  # ipcw() answers in the order of the times.
  rows <- rows[order(rows$rfstime, -rows$status), ]
  old <- coxph(Surv(rfstime, status) ~ age + size, rows, x = TRUE)
  new <- update(old, . ~ . + nodes + grade)
  both <- concordance(old, new)
  score <- riskRegression::Score(
    list(old, new), Surv(rfstime, status) ~ 1, rows,
    times = 1095, metrics = "auc", null.model = FALSE
  )$AUC$contrasts
  change <- drop(
    riskRegression::predictRisk(new, rows, 1095) - riskRegression::predictRisk(old, rows, 1095)
  )
  kept <- riskRegression::ipcw(
    Surv(rfstime, status) ~ 1, rows, "marginal",
    times = 1095, subject.times = rows$rfstime, keep = NULL
  )$IPCW.subject.times
  cases <- rows$status * (rows$rfstime <= 1095) / kept
  net <- function(x) weighted.mean(x, cases) - mean(x[rows$rfstime > 1095])
  result <- run_step(st_added_value(
    rows, "status", "1", c("age", "size"), c("nodes", "grade"), "rfstime", 1095,
    resamples = 20
  ))
  difference <- diff(coef(both))[[1]]
  expect_facts(result, tolerance = 2e-3, c(
    lr_chi2 = anova(old, new)$Chisq[2], lr_df = 3, c_diff = difference,
    c_diff_ci_low = difference - 1.96 * sqrt(sum(vcov(both) * c(1, -1, -1, 1))),
    auc_diff_1095 = score$delta.AUC, auc_diff_1095_ci_low = score$lower,
    nri_1095 = net(sign(change)), idi_1095 = net(change)
  ))
})

test_that("the correction takes away most of what noise seems to add", {
  set.seed(4)
  rows <- data.frame(y = rbinom(200, 1, 0.4), matrix(rnorm(200 * 11), 200))
  facts <- run_step(st_added_value(rows, "y", "1", "X1", paste0("X", 2:11), resamples = 40))$facts
  expect_gt(facts[["idi"]], 0.02)
  expect_lt(facts[["idi_corrected"]], facts[["idi"]] - 0.03)
  expect_lt(facts[["nri_corrected"]], facts[["nri"]] - 0.15)
})
