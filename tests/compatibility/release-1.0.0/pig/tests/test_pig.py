def test_random_games_keep_the_contract(check_game):
    check_game("pig", games=10)
