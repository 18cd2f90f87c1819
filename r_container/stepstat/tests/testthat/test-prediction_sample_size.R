planned <- function(...) run_step(st_prediction_sample_size(...))

test_that("a planned binary study needs what pmsampsize says, by each criterion", {
  direct <- pmsampsize::pmsampsize("b", csrsquared = 0.288, parameters = 24, prevalence = 0.174)
  result <- planned(parameters = 24, prevalence = 0.174, r2_cox_snell = 0.288)
  names <- c(key("n_required", c("shrinkage", "optimism", "risk")), "n_required")
  expect_facts(result, setNames(direct$results_table[, "Samp_size"], names), 0)
  expect_facts(result, c(events_required = ceiling(direct$events)), 0)

  direct <- pmsampsize::pmsampsize("b", nagrsquared = 0.15, parameters = 9, prevalence = 0.08)
  expect_facts(planned(parameters = 9, prevalence = 0.08), c(n_required = direct$sample_size), 0)
})

test_that("a planned Cox model needs what pmsampsize says, in any unit of time", {
  direct <- pmsampsize::pmsampsize(
    "s",
    nagrsquared = 0.1, parameters = 30, rate = 0.065, timepoint = 2, meanfup = 2.07
  )
  for (unit in c(1, 365)) {
    result <- planned(
      parameters = 30, event_rate = 0.065 / unit, mean_follow_up = 2.07 * unit,
      survival_at = 2 * unit, r2_nagelkerke = 0.1
    )
    expect_facts(result, c(n_required = direct$sample_size), 0)
    limits <- result$facts[c("overall_risk_ci_low", "overall_risk_ci_high")]
    expect_equal(round(unname(limits), 3), c(direct$int_lci, direct$int_uci))
  }
})

test_that("a small model is told the size at which its overall risk is precise", {
  result <- planned(parameters = 2, event_rate = 0.2, mean_follow_up = 2, r2_cox_snell = 0.3)
  expect_equal(result$codes, "wide_risk")
  margin <- function(n) exp(-2 * (0.2 - 1.96 * sqrt(0.2 / (2 * n)))) - exp(-0.4)
  expect_equal(margin(result$facts[["n_required[risk]"]] - 0:1) <= 0.05, c(TRUE, FALSE))
})

test_that("Harrell's C implies a little less than the R-squared of a Cox model that has it", {
  set.seed(1)
  x <- rnorm(20000)
  time <- rexp(20000, exp(0.8 * x))
  fit <- survival::coxph(survival::Surv(pmin(time, 0.3), time < 0.3) ~ x)
  result <- planned(
    parameters = 10, event_rate = fit$nevent / 20000, mean_follow_up = 1,
    c_statistic = fit$concordance[["concordance"]]
  )
  share <- result$facts[["r2_cox_snell"]] / summary(fit)$rsq[["rsq"]]
  expect_true(share > 0.75 && share <= 1)
})

test_that("the data give the parameters and the event rate, and are set against the minimum", {
  data <- transform(survival::gbsg, grade = factor(grade), status = factor(status))
  size_for <- function(parameters) {
    pmsampsize::pmsampsize(
      "s",
      nagrsquared = 0.15, parameters = parameters, rate = 299 / sum(data$rfstime),
      timepoint = 1825, meanfup = mean(data$rfstime)
    )$sample_size
  }
  assess <- function(...) {
    run_step(st_prediction_sample_size(data, "status", "1", "rfstime", survival_at = 1825, ...))
  }
  result <- assess(predictors = c("age", "grade", "nodes"), splines = list(nodes = 4))
  expect_facts(result, c(parameters = 6, n_required = size_for(6), events = 299), 0)
  expect_false("below_minimum" %in% result$codes)
  supported <- result$facts[["parameters_supported"]]
  expect_equal(c(size_for(supported), size_for(supported + 1)) <= 686, c(TRUE, FALSE))
  expect_true("below_minimum" %in% assess(parameters = supported + 1)$codes)
  expect_refusal(
    st_prediction_sample_size(data, "status", "1", "rfstime", "age", survival_at = 4000),
    "past_follow_up"
  )
})

test_that("figures that describe no study are refused", {
  size <- function(...) st_prediction_sample_size(parameters = 5, ...)
  expect_refusal(size(), "no_frequency")
  expect_refusal(st_prediction_sample_size(prevalence = 0.2), "no_parameters")
  expect_refusal(size(event_rate = 6.5, mean_follow_up = 2), "rate_too_high")
  expect_refusal(size(prevalence = 0.05, r2_cox_snell = 0.4), "too_strong")
  expect_refusal(size(prevalence = 0.00001), "too_weak")
})
