from collections import Counter

from apps.core.rules.randomness import draw, seeded


def drawn(weights, count, seed=0):
    return draw(seeded("test", seed), weights, count, weights.get)


def test_a_generator_depends_on_its_parts_and_nothing_else():
    assert seeded(1, "a").random() == seeded(1, "a").random()
    assert len({seeded(*parts).random() for parts in [(1, 23), (12, 3), (23, 1)]}) == 3


def test_weights_of_2_to_1_give_two_thirds():
    counts = Counter(drawn({"a": 2, "b": 1}, 1, seed)[0] for seed in range(3000))
    assert 1920 < counts["a"] < 2080  # Three standard deviations round 2,000


def test_later_draws_are_by_weight_among_those_left():
    counts = Counter("".join(drawn({"a": 2, "b": 1, "c": 1}, 2, seed)) for seed in range(3000))
    assert 440 < counts["ba"] < 560  # 1/4 × 2/3
    assert 200 < counts["bc"] < 300  # 1/4 × 1/3


def test_weight_0_is_never_drawn_and_a_small_pool_gives_fewer():
    assert {tuple(drawn({"never": 0, "always": 100}, 2, seed)) for seed in range(100)} == {
        ("always",)
    }
    assert drawn({"never": 0}, 1) == drawn({}, 1) == drawn({"a": 1}, 0) == []


def test_a_weight_of_two_billion_does_not_hide_the_others():
    assert drawn({"light": 1, "heavy": 2 * 10**9}, 2) == ["heavy", "light"]
