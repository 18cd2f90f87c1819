test_that("a model has rms's apparent fit, and the correction that ST_VALIDATION makes", {
  terms <- c("age", "lwt", "smoke", "ht")
  result <- run_step(st_calibration(births(), "low", "1", terms, resamples = 40))
  same <- run_step(
    st_validation(births(), "low", "1", predictors = terms, validate = list(bootstrap = 40))
  )
  expect_facts(result, c(
    c_statistic = 0.5 + 0.3920469 / 2, brier = 0.1942956, resamples = 40, n_cases = 59,
    same$facts[paste0(c("c_statistic", "slope", "intercept", "brier"), "_corrected")]
  ))
  expect_contains(result$codes, "overfitted")
})

test_that("given risks match statsmodels' GLM and scikit-learn's Brier score", {
  result <- run_step(st_calibration(pima_women(), "type", "Yes", risk = "risk"))
  expect_facts(result, c(
    c_statistic = 0.79705435, slope = 1.06052453, slope_ci_low = 0.80745291,
    intercept = -0.64430983, intercept_ci_high = -0.37892548, brier = 0.17509361
  ), 1e-5)
  expect_contains(result$codes, "miscalibrated")
})

test_that("few distinct risks and certain ones are reported, and a score is refused", {
  data <- transform(pima_women(), rough = round(4 * risk) / 4, copy = type)
  result <- run_step(st_calibration(data, "type", "Yes", risk = "rough"))
  expect_contains(result$codes, "certain_risks")
  expect_refusal(st_calibration(data, "type", "Yes", risk = "glu"), "not_probability")
  expect_refusal(st_calibration(data, "type", "Yes", "copy"), "leaks_outcome")
})
