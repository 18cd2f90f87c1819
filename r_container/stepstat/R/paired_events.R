# An event that is recorded several times for each subject.

#' Were one column coded yes/no and the other 1/0, one of them would seem to have no events.
require_one_event_coding <- function(data, paired, event) {
  codes <- lapply(data[paired], function(values) levels(factor(values)))
  lacking <- !vapply(codes, is.element, TRUE, el = event)
  own <- setdiff(unlist(codes[lacking]), unlist(codes[!lacking]))
  unlike <- length(own) > 0 && length(unique(unlist(codes))) > 2
  labels <- lapply(paired[!lacking], level_label, event)
  relabelled <- length(setdiff(unlist(labels), event)) > 1
  if ((any(lacking) && !all(lacking) && unlike) || relabelled) {
    refuse("mcnemar.codings_differ", columns = listing(label_of(paired)))
  }
}

paired_event_name <- function(event, outcome, paired) {
  if (!length(paired)) {
    return(event_name(outcome, event))
  }
  labels <- vapply(paired, level_label, "", event)
  if (level_words(paired[[1]], event, "answer", "") == "yes") {
    return(say("mcnemar.positive"))
  }
  say("mcnemar.level", level = c(setdiff(labels, event), event)[1])
}

#' The first share minus the second, and Tango's limits, from two logical vectors.
paired_difference <- function(first, second) {
  first_only <- as.numeric(sum(first & !second))
  second_only <- as.numeric(sum(second & !first))
  n <- as.numeric(length(first))
  # PropCIs subtracts its first argument from its second.
  c((first_only - second_only) / n, PropCIs::scoreci.mp(second_only, first_only, n, 0.95)$conf.int)
}
