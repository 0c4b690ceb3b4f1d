# What a judge says besides the steps of a proof. The rules in knowledge/reasons/ conclude it once the answer is known.
- version: 2

# `thing` is each object or player that the question names. `now` is no in the view of an earlier moment.
# `plain` is yes in the present if the proof has no event, effect or counter.
- {fact: wondering, fields: [verb, word, thing, player, answer, now, plain], says: $thing is asked about, quiet: yes}
- {fact: applied_for_it, fields: [source, layer], says: an effect of $source has applied, quiet: yes}
- {fact: passed_by, fields: [thing, source, kind, form, why], says: $source does not apply, quiet: yes, aside: yes}
# It is told if `about` has something that the question or its proof is about. With no `text`, only its premises are.
- {fact: reason, fields: [text, about, weight], says: "[$text]", aside: yes}
