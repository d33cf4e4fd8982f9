"""House Sanctum."""

from forgehall_keyforge.words import *

from . import SET
from .words import DEFENDER

__getattr__ = SET.reprints(__name__)

BEGONE = Action("Begone!", Play(one_of(Destroy(each(CREATURE.of(DIS))), Gain(1))))
BLINDING_LIGHT = Action("Blinding Light", Play(ChooseHouse().then(Stun(each(CREATURE.of(THAT_HOUSE))))), aember=1)
CHARGE = Action(
    "Charge!", Play(ThisTurn(After(plays(YOU, CREATURE), If(Is(IT, IN_PLAY), Deal(2, to=a(ENEMY_CREATURE)))))), aember=1
)
CLEANSING_WAVE = Action("Cleansing Wave", Play(Heal(1, each(CREATURE)).then(Gain(Count(CREATURE.this_way("healed"))))))
CLEAR_MIND = Action("Clear Mind", Play(Unstun(each(FRIENDLY_CREATURE))), aember=1)
DOORSTEP_TO_HEAVEN = Action("Doorstep to Heaven", Play(EACH_PLAYER.does(Lose(aember_of(YOU).beyond(5)))), aember=1)
GLORIOUS_FEW = Action("Glorious Few", Play(Gain(OPPONENTS_EXTRA_CREATURES)))
HONORABLE_CLAIM = Action("Honorable Claim", Play(Capture(1, by=each(FRIENDLY_CREATURE.of("knight")))), aember=1)
INSPIRATION = Action("Inspiration", Play(ReadyAndUse(a(FRIENDLY_CREATURE))))
MIGHTY_LANCE = Action("Mighty Lance", Play(Deal(3, to=together(a(CREATURE), a(CREATURE.next_to(IT))))))
OATH_OF_POVERTY = Action(
    "Oath of Poverty",
    Play(Destroy(each(FRIENDLY_ARTIFACT)).then(Gain(Count(ARTIFACT.this_way("destroyed")).times(2)))),
    aember=1,
)
ONE_STOOD_AGAINST_MANY = Action("One Stood Against Many", Play(ReadyAndFight(a(FRIENDLY_CREATURE), times=3)), aember=1)
RADIANT_TRUTH = Action("Radiant Truth", Play(Stun(each(ENEMY_CREATURE.where(Non(FLANK))))), aember=1)
SHIELD_OF_JUSTICE = Action("Shield of Justice", Play(ThisTurn(Cannot(is_damaged(FRIENDLY_CREATURE)))), aember=1)
TAKE_HOSTAGES = Action("Take Hostages", Play(ThisTurn(After(fights(FRIENDLY_CREATURE), Capture(1, by=IT)))), aember=1)
TERMS_OF_REDRESS = Action("Terms of Redress", Play(Capture(2, by=a(FRIENDLY_CREATURE))), aember=1)
THE_HARDER_THEY_COME = Action("The Harder They Come", Play(Purge(a(CREATURE.where(power_at_least(5))))))
THE_SPIRITS_WAY = Action("The Spirit’s Way", Play(Destroy(each(CREATURE.where(power_at_least(3))))))
VIRTUOUS_WORKS = Action("Virtuous Works", aember=3)
EPIC_QUEST = Artifact(
    "Epic Quest",
    Play(Archive(each(FRIENDLY_CREATURE.of("knight")))),
    Omni(If(Times(plays(YOU, CARD.of(SANCTUM))).at_least(7), Destroy(THIS).then(Forge(free=True)))),
    traits="quest",
)
GORM_OF_OMM = Artifact("Gorm of Omm", Omni(Destroy(THIS).then(Destroy(a(ARTIFACT)))), traits="item")
HALLOWED_BLASTER = Artifact("Hallowed Blaster", Act(Heal(3, a(CREATURE))), traits="weapon")
POTION_OF_INVULNERABILITY = Artifact(
    "Potion of Invulnerability",
    Omni(Destroy(THIS).then(ThisTurn(Cannot(is_damaged(FRIENDLY_CREATURE))))),
    traits="item",
    aember=1,
)
ROUND_TABLE = Artifact(
    "Round Table", Gives(each(FRIENDLY_CREATURE.of("knight")), (Power(1), TAUNT)), traits="location", aember=1
)
SIGIL_OF_BROTHERHOOD = Artifact(
    "Sigil of Brotherhood",
    Omni(Destroy(THIS).then(ThisTurn(MayUse(FRIENDLY_CREATURE.of(SANCTUM))))),
    traits="power",
    aember=1,
)
WHISPERING_RELIQUARY = Artifact("Whispering Reliquary", Act(ToHand(a(ARTIFACT))), traits="item")
BULWARK = Creature("Bulwark", Gives(each(NEIGHBOR), Armor(2)), power=4, armor=2, traits="human knight")
CHAMPION_ANAPHIEL = Creature("Champion Anaphiel", TAUNT, power=6, armor=1, traits="knight spirit")
CHAMPION_TABRIS = Creature("Champion Tabris", Fight(Capture(1)), power=6, armor=2, traits="human knight")
COMMANDER_REMIEL = Creature(
    "Commander Remiel", Reap(Use(a(FRIENDLY_CREATURE.non(SANCTUM)))), power=3, traits="human knight"
)
DUMA_THE_MARTYR = Creature(
    "Duma the Martyr", Destroyed(Heal(ALL, each(FRIENDLY_CREATURE.other())).then(Draw(2))), power=3, traits="human"
)
FRANCUS = Creature("Francus", after_a_kill(Capture(1)), power=6, armor=1, traits="knight spirit")
GREY_MONK = Creature(
    "Grey Monk", Gives(each(FRIENDLY_CREATURE), Armor(1)), Reap(Heal(2, a(CREATURE))), power=3, traits="human priest"
)
HAYYEL_THE_MERCHANT = Creature(
    "Hayyel the Merchant", After(plays(YOU, ARTIFACT), Gain(1)), power=3, traits="human merchant"
)
HORSEMAN_OF_DEATH = Creature(
    "Horseman of Death", Play(ToHand(each(CREATURE.of("horseman").in_(DISCARD)))), power=5, traits="horseman spirit"
)
HORSEMAN_OF_FAMINE = Creature(
    "Horseman of Famine", PlayFightOrReap(Destroy(least_powerful(CREATURE))), power=5, traits="horseman spirit"
)
HORSEMAN_OF_PESTILENCE = Creature(
    "Horseman of Pestilence",
    PlayFightOrReap(Deal(1, to=each(CREATURE.non("horseman")))),
    power=5,
    traits="horseman spirit",
)
HORSEMAN_OF_WAR = Creature(
    "Horseman of War",
    Play(
        ThisTurn(
            jointly(
                MayUse(FRIENDLY_CREATURE, to_fight=True),
                Cannot(reaps(FRIENDLY_CREATURE)),
                Cannot(uses_abilities_of(YOU, FRIENDLY_CREATURE)),
            )
        )
    ),
    power=5,
    traits="horseman spirit",
)
JEHU_THE_BUREAUCRAT = Creature("Jehu the Bureaucrat", After(chooses(YOU, SANCTUM), Gain(2)), power=3, traits="human")
LADY_MAXENA = Creature(
    "Lady Maxena", Play(Stun(a(CREATURE))), Act(ToHand(THIS)), power=5, armor=2, traits="knight spirit"
)
LORD_GOLGOTHA = Creature(
    "Lord Golgotha", BeforeFight(Deal(3, to=each(CREATURE.next_to(DEFENDER)))), power=5, armor=2, traits="knight spirit"
)
NUMQUID_THE_FAIR = Creature(
    "Numquid the Fair", Play(Repeat(Destroy(a(ENEMY_CREATURE)), OPPONENT_HAS_MORE_CREATURES)), power=3, traits="human"
)
PROTECTRIX = Creature(
    "Protectrix",
    Reap(May(Heal(ALL, a(CREATURE))).if_you_do(ThisTurn(Cannot(is_damaged(THAT_CREATURE))))),
    power=5,
    traits="knight spirit",
)
RAIDING_KNIGHT = Creature("Raiding Knight", Play(Capture(1)), power=4, armor=2, traits="human knight")
SANCTUM_GUARDIAN = Creature(
    "Sanctum Guardian",
    TAUNT,
    FightOrReap(SwapWith(a(FRIENDLY_CREATURE.other()))),
    power=6,
    armor=1,
    traits="knight spirit",
)
SEQUIS = Creature("Sequis", Reap(Capture(1)), power=4, armor=2, traits="human knight")
SERGEANT_ZAKIEL = Creature(
    "Sergeant Zakiel", Play(May(ReadyAndFight(a(NEIGHBOR)))), power=4, armor=1, traits="human knight"
)
STAUNCH_KNIGHT = Creature(
    "Staunch Knight", While(Is(THIS, FLANK), gets(Power(2))), power=4, armor=2, traits="human knight"
)
GATEKEEPER = Creature(
    "Gatekeeper",
    Play(If(aember_of(OPPONENT).at_least(7), Capture(aember_of(OPPONENT).beyond(5)))),
    power=5,
    armor=1,
    traits="knight spirit",
)
THE_VAULTKEEPER = Creature("The Vaultkeeper", Cannot(steals(OPPONENT)), power=4, armor=1, traits="knight spirit")
VEEMOS_LIGHTBRINGER = Creature(
    "Veemos Lightbringer", Play(Destroy(each(CREATURE.where(WithKeyword(ELUSIVE))))), power=6, traits="angel spirit"
)
ARMAGEDDON_CLOAK = Upgrade(
    "Armageddon Cloak", host_gets(hazardous(2), DestroyedInstead(Heal(ALL).then(Destroy(GIVER)))), aember=1
)
MANTLE_OF_THE_ZEALOT = Upgrade("Mantle of the Zealot", host_gets(VERSATILE))
PROTECT_THE_WEAK = Upgrade("Protect the Weak", host_gets(Armor(1), TAUNT), aember=1)
SHOULDER_ARMOR = Upgrade("Shoulder Armor", While(Is(HOST, FLANK), host_gets(Armor(2), Power(2))), aember=1)
