test_that("a Cox model's risks on matched rows are those of survfit", {
  lung <- na.omit(survival::lung[c("time", "status", "age", "sex")])
  fit <- survival::coxph(survival::Surv(time, status) ~ age + factor(sex), lung)
  risk_at <- function(rows) 1 - c(summary(survival::survfit(fit, rows), times = 365)$surv)
  baseline <- list(time = 365, survival = 1 - risk_at(data.frame(age = 0, sex = 1)))
  model <- list(
    family = "cox", baseline = baseline,
    terms = list(
      list(name = "age", coefficient = coef(fit)[[1]]),
      list(name = "sex", levels = list(m = 0, f = coef(fit)[[2]]))
    )
  )
  rows <- matched_rows(data.frame(months = lung$age * 12, sex = lung$sex), list(
    age = list(column = "months", times = 1 / 12),
    sex = list(column = "sex", levels = list("2" = "f", "1" = "m"), codes = c("m", "f"))
  ))
  result <- run_step(st_predict(rows, model))
  expect_equal(result$facts[["mean[365]"]], mean(risk_at(lung)))
})
