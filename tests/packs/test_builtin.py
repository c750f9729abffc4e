from bot.packs import builtin


def test_every_board_says_that_its_points_are_estimates():
    sources = {question.source for question in builtin.built_in_questions().values()}
    assert sources == {"Points are model-written estimates"}


def test_ids_are_unique_across_packs_and_unlike_those_of_a_servers_own():
    ids = [question.id for pack in builtin.built_in_packs() for question in pack.questions]
    assert len(ids) == len(set(ids))
    assert not any("." in id_ for id_ in ids)
    assert not any(pack.slug.isdigit() for pack in builtin.built_in_packs())


def test_what_yaml_would_take_for_a_truth_or_a_number_stays_text():
    file = b"""
    name: Tiny
    credit: ""
    face_off:
      - id: 7
        question: Well?
        answers: [{id: no, text: No, points: 60, aliases: [0, off, null]}]
    """
    (answer,) = builtin._load("tiny", file).face_offs[0].answers
    assert (answer.text, answer.points, answer.aliases) == ("No", 60, ("0", "off", "null"))
