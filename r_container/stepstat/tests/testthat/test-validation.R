wilms <- function() {
  with(survival::nwtco, data.frame(
    relapse = factor(rel), histology = histol - 1, stage = factor(stage), age,
    later = as.numeric(study == 4), centre = factor(seqno %% 3)
  ))
}
wilms_terms <- c("histology", "stage", "age")

breast <- function(source = survival::gbsg) {
  with(source, data.frame(days = rfstime, status = factor(status), age, nodes, pgr, size))
}
breast_terms <- c("age", "nodes", "pgr")
breast_formula <- survival::Surv(days, status == "1") ~ age + nodes + pgr

#' The mean optimism that rms::validate() finds in the resamples of a step.
rms_optimism <- function(fit, count) {
  set.seed(1)
  rowMeans(sapply(sample.int(.Machine$integer.max, count), function(seed) {
    set.seed(seed)
    unclass(rms::validate(fit, B = 1))[, "optimism"]
  }))
}

test_that("the bootstrap matches rms::validate() on the same resamples", {
  rows <- births()
  result <- run_step(st_validation(
    rows, "low", "1",
    predictors = c("age", "lwt", "smoke"), validate = list(bootstrap = 5)
  ))
  optimism <- rms_optimism(rms::lrm(low ~ age + lwt + smoke, rows, x = TRUE, y = TRUE), 5)
  expect_facts(result, c(
    c_statistic_optimism = optimism[["Dxy"]] / 2, slope_corrected = 1 - optimism[["Slope"]],
    brier_optimism = optimism[["B"]]
  ))
  rows <- breast()
  result <- run_step(st_validation(
    rows, "status", "1", "days", breast_terms,
    validate = list(bootstrap = 5), survival_at = 1825
  ))
  fit <- rms::cph(breast_formula, rows, x = TRUE, y = TRUE)
  optimism <- rms_optimism(fit, 5)
  expect_facts(result, c(
    c_statistic_corrected = 0.5 + (abs(fit$stats[["Dxy"]]) - optimism[["Dxy"]]) / 2,
    slope_corrected = 1 - optimism[["Slope"]]
  ), 3e-4)
})

test_that("held-out rows match glm() and pROC, and recalibration refits the line", {
  rows <- wilms()
  result <- run_step(st_validation(
    rows, "relapse", "1",
    predictors = wilms_terms, validate = list(where = "study == 4", column = "later"),
    thresholds = 0.1, recalibrate = "slope"
  ))
  fit <- glm(relapse ~ histology + stage + age, binomial, rows[rows$later == 0, ])
  rows <- rows[rows$later == 1, ]
  lp <- predict(fit, rows)
  y <- rows$relapse == "1"
  line <- glm(y ~ lp, binomial)
  area <- pROC::ci.auc(y, lp, direction = "<", quiet = TRUE)
  expect_facts(result, c(
    n_used = 2171, n_development = 1857, c_statistic = area[2], c_statistic_ci_low = area[1],
    slope = coef(line)[[2]], slope_ci_high = confint.default(line)[2, 2],
    intercept = coef(glm(y ~ offset(lp), binomial))[[1]], brier = mean((y - plogis(lp))^2),
    net_benefit_10 = mean((plogis(lp) >= 0.1) * (y - (!y) / 9))
  ), 1e-5)
  expect_equal(predicted_risk(result$model, rows), unname(fitted(line)), tolerance = 1e-6)
  expect_refusal(st_validation(rows, "relapse", "1", model = result$model), "own_rows")
})

test_that("a Cox model in another table matches survival and riskRegression", {
  skip_if_not_installed("riskRegression")
  first <- breast()[c(TRUE, FALSE), ]
  other <- breast()[c(FALSE, TRUE), ]
  result <- run_step(st_validation(
    first, "status", "1", "days", breast_terms,
    validate = list(table = "other"), external = other, survival_at = 1825, recalibrate = "slope"
  ))
  fit <- survival::coxph(breast_formula, first, model = TRUE)
  risks <- function(fit) c(1 - summary(survival::survfit(fit, other), times = 1825)$surv)
  other$lp <- predict(fit, other)
  other$had <- as.numeric(other$status == "1")
  line <- survival::coxph(survival::Surv(days, had) ~ lp, other, model = TRUE)
  curve <- summary(survival::survfit(survival::Surv(days, had) ~ 1, other), times = 1825)
  Surv <- survival::Surv # nolint: object_name_linter.
  Hist <- prodlim::Hist # nolint: object_name_linter.
  score <- riskRegression::Score(
    list(risks(fit)), Hist(days, had) ~ 1, other,
    times = 1825, null.model = FALSE
  )
  area <- survival::concordance(line)
  expect_facts(result, c(
    c_statistic = area$concordance, slope = coef(line)[[1]],
    c_statistic_ci_low = area$concordance - qnorm(0.975) * sqrt(c(area$var)),
    mean_predicted_risk_1825 = mean(risks(fit)), observed_risk_1825 = 1 - curve$surv,
    auc_1825 = score$AUC$score$AUC, brier_1825 = score$Brier$score$Brier,
    brier_1825_ci_low = score$Brier$score$lower
  ))
  expect_equal(predicted_risk(result$model, other, 1825), risks(line), tolerance = 1e-6)
})

test_that("the smooth curve of a time to an event matches coxph() with rms's spline", {
  rows <- transform(breast(), risk = plogis(size / 30 + nodes / 20 - 1))
  rows$x <- log(-log(1 - rows$risk))
  knots <- quantile(rows$x, c(0.1, 0.5, 0.9))
  fit <- survival::coxph(
    survival::Surv(pmin(days, 1000), status == "1" & days <= 1000) ~ rms::rcs(x, knots), rows
  )
  grid <- c(0.4, 0.6, 0.8)
  curves <- survival::survfit(fit, data.frame(x = log(-log(1 - grid))))
  expect_equal(
    calibration_curve(as.numeric(rows$status == "1"), rows$days, rows$risk, 1000, grid),
    c(1 - summary(curves, times = 1000)$surv),
    tolerance = 1e-6
  )
})

test_that("each centre is predicted by a model that has not seen it", {
  rows <- wilms()
  result <- run_step(
    st_validation(rows, "relapse", "1", predictors = wilms_terms, validate = list(by = "centre"))
  )
  for (centre in levels(rows$centre)) {
    own <- rows$centre == centre
    fit <- glm(relapse ~ histology + stage + age, binomial, rows[!own, ])
    rows$lp[own] <- predict(fit, rows[own, ])
  }
  rows$y <- as.numeric(rows$relapse == "1")
  strata <- survival::strata
  expect_facts(result, c(
    c_statistic_corrected = survival::concordance(y ~ lp + strata(centre), rows)$concordance,
    slope_corrected = coef(glm(y ~ lp, binomial, rows))[[2]],
    brier_corrected = mean((rows$y - plogis(rows$lp))^2),
    `slope[2]` = coef(glm(y ~ lp, binomial, rows[own, ]))[[2]]
  ), 1e-5)
})

test_that("folds and a split share the events out, and a split is the same in every step", {
  rows <- wilms()
  start_analysis()
  folds <- table(balanced_folds(as.numeric(rows$relapse) - 1, 10), rows$relapse)
  expect_lte(max(apply(folds, 2, function(counts) diff(range(counts)))), 1)
  held <- held_out(rows, list(split = 0.3), "relapse")
  expect_lte(max(abs(table(rows$relapse[held]) - 0.3 * table(rows$relapse))), 1)
  runif(1)
  expect_identical(held_out(rows, list(split = 0.3), "relapse"), held)
})

test_that("a typed score without an intercept is ranked, and gives no risks", {
  rows <- wilms()
  score <- list(family = "logistic", terms = list(
    list(name = "histology", coefficient = 2),
    list(name = "stage", levels = list(`1` = 0, `2` = 1, `3` = 1, `4` = 2))
  ))
  result <- run_step(st_validation(rows, "relapse", "1", model = score))
  points <- 2 * rows$histology + c(0, 1, 1, 2)[rows$stage]
  area <- pROC::auc(rows$relapse, points, direction = "<", quiet = TRUE)
  expect_facts(result, c(c_statistic = as.numeric(area)), 1e-9)
  expect_false(any(c("brier", "intercept") %in% names(result$facts)))
  expect_refusal(
    st_validation(rows, "relapse", "1", model = score, validate = list(folds = 5)),
    "not_developed_here"
  )
})

test_that("what cannot be validated is refused by its cause", {
  rows <- wilms()
  on_wilms <- function(rows, ...) st_validation(rows, "relapse", "1", NULL, wilms_terms, ...)
  later <- list(where = "study == 4", column = "later")
  unseen <- rows[rows$later == 1 | rows$stage != "4", ]
  expect_refusal(on_wilms(unseen, validate = later), "unseen_level")
  expect_refusal(on_wilms(rows[rows$later == 1, ], validate = later), "empty_part")
  expect_refusal(on_wilms(rows, validate = list(by = "stage")), "by_predictor")
  expect_refusal(on_wilms(rows, recalibrate = "slope"), "nothing_to_recalibrate")
  expect_refusal(st_validation(
    breast(), "status", "1", "days", breast_terms,
    validate = list(table = "short"), external = subset(breast(), days < 1000), survival_at = 1825
  ), "past_follow_up")
})

test_that("a row's own outcome plays no part in its cross-validated prediction", {
  set.seed(1)
  data <- data.frame(a = rnorm(120), b = rnorm(120))
  data$ill <- factor(rbinom(120, 1, plogis(2 * data$a)))
  data$a[1:40] <- NA
  fold <- rep(1:2, 60)
  first_fold <- function(data) {
    held <- run_step({
      recipe <- development(data, "ill", "1", NULL, c("a", "b"), imputations = 2)
      resampled(recipe, resampling_scheme(recipe, by = fold))$held_out
    })$value
    held$predicted[[1]]$lp[held$sets == 1]
  }
  shuffled <- data
  shuffled$ill[fold == 1] <- sample(data$ill[fold == 1])
  expect_length(first_fold(data), 60)
  expect_equal(first_fold(shuffled), first_fold(data), tolerance = 1e-6)
})
