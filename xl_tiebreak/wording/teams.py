"""The words that a team event has in place of, and beside, those of an individual one."""

from __future__ import annotations

UNITS = {"mp": ("match points", "maç puanı"), "gp": ("game points", "masa puanı")}

WORDS: dict[str, tuple[str, str]] = {
    "name": ("Team", "Takım"),
    "players": ("Teams", "Takımlar"),
    "others": ("{count} other teams", "{count} takım daha"),
    "points": ("UNIT", "UNIT"),
    "mp": ("Match points", "Maç puanı"),
    "gp": ("Game points", "Masa puanı"),
    "boards": ("Boards", "Masa sayısı"),
    "primary": ("Ranked by", "Sıralama ölçütü"),
    "match-scoring": ("Match scoring", "Maç puanlaması"),
    "home": ("Team 1", "Takım 1"),
    "away": ("Team 2", "Takım 2"),
    "board-heading": ("Board {board}", "{board}. masa"),
    "level-group": (
        "Places {first}–{last}: level on {points} unit",
        "{first}–{last}. sıralar: {points} unitnda eşitlik",
    ),
    "has-place": (
        "{name} is in place {place} with {points} unit.",
        "{name}, {points} unityla {place}. sırada.",
    ),
    "shares-place": (
        "{name} shares place {place} with {points} unit.",
        "{name}, {points} unityla {place}. sırayı paylaşıyor.",
    ),
    "level-with": ("Level on unit with {names}.", "Aynı unitndakiler: {names}."),
    "games": ("Matches inside the group", "Grup içindeki maçlar"),
    "is-provisional": (
        "Provisional: not all matches have been played.",
        "Geçici sıralama: bütün maçlar oynanmadı.",
    ),
    "table-6.2": (
        "Table {label}. {basis}, Article 6.2: all have met.",
        "Tablo {label}. {basis}, Madde 6.2: bütün takımlar karşılaştı.",
    ),
    "table-6.3": (
        "Table {label}. {basis}, Article 6.3: not all have met.",
        "Tablo {label}. {basis}, Madde 6.3: karşılaşmayan takımlar var.",
    ),
    "table-12": ("Table {label}. {basis}, Article {article}.", "Tablo {label}. {basis}, Madde {article}."),
    "subset": (
        "A new table for those left level by table {parent}.",
        "Tablo {parent} sonunda eşit kalanlar için yeni tablo.",
    ),
    "other-score": (
        "Table {parent} separated nobody, so the other score is used (Article 13.3.1).",
        "Tablo {parent} kimseyi ayırmadığı için diğer puan kullanılır (Madde 13.3.1).",
    ),
    "to-the-boards": (
        "Two teams are level on both scores, so the boards of their own match are compared (Article 13.3.2).",
        "İki takım her iki puanda da eşit olduğu için aralarındaki maçın masaları karşılaştırılır (Madde 13.3.2).",
    ),
    "order": (
        "Their matches against each other give this order: {order}.",
        "Aralarındaki maçlara göre sıra: {order}.",
    ),
    "all-equal": (
        "Each scored {score} against the others, so this table decides nothing.",
        "Her biri diğerlerine karşı {score} puan aldı; bu tablo eşitliği bozmuyor.",
    ),
    "uncertain": (
        "{name} has {low} for certain, but {rival} could reach {high} with the missing matches.",
        "{name} için {low} puan kesin, ancak {rival} eksik maçlarla {high} puana ulaşabilir.",
    ),
    "nobody-certain": (
        "No team is sure to be alone at the top, so this table decides nothing.",
        "Tek başına birinciliği kesin olan takım yok; bu tablo eşitliği bozmuyor.",
    ),
    "none-met": (
        "No match between them counts, so this table decides nothing.",
        "Aralarında sayılan bir maç yok; bu tablo eşitliği bozmuyor.",
    ),
    "key-missing": (
        "? = no match. Lowest and Highest are the totals if every missing match were lost or won on all boards.",
        "? = maç yok. En az ve En çok, eksik maçların hepsi bütün masalarda kaybedilse ya da kazanılsa oluşacak toplamlardır.",
    ),
    "key-average": (
        "In brackets: repeated matches, which count as their average (Article 6.1.2).",
        "Parantez içinde: ortalaması sayılan birden çok maç (Madde 6.1.2).",
    ),
    "key-forfeit": (
        "F = a forfeit, which counts as a match here.",
        "H = hükmen sonuç; burada maç olarak sayılır.",
    ),
    "measure-BC": ("Board count", "Masa sayımı"),
    "measure-TBR": ("Board {board}", "{board}. masa"),
    "measure-BBE": ("Top {board}", "İlk {board}"),
    "key-BC": (
        "Each board's number times the game points on it, added up. The lower count wins.",
        "Her masanın numarası ile o masada alınan puanın çarpımlarının toplamı. Düşük olan kazanır.",
    ),
    "key-TBR": (
        "Game points on board 1, then on each next board while level.",
        "Önce 1. masadaki puanlar; eşitlik sürerse sıradaki masa.",
    ),
    "key-BBE": (
        "Game points without the last board, then without one more while level.",
        "Son masa dışındaki puanlar; eşitlik sürerse sondan bir masa daha çıkarılır.",
    ),
    "boards-order": ("This gives the order: {order}.", "Buna göre sıra: {order}."),
    "boards-equal": ("They are level here too.", "Burada da eşitler."),
    "not-applied": (
        "{tiebreak} is not applied, because these teams' game points differ (Article 12.1).",
        "Bu takımların masa puanları farklı olduğu için {tiebreak} uygulanmaz (Madde 12.1).",
    ),
    "results": ("Results: opponent's number and game points", "Sonuçlar: rakip numarası ve masa puanı"),
    "terms-13.1": ("The secondary score of each match, added up.", "Her maçtaki ikincil puanların toplamı."),
    "terms-13.2": (
        "Each opponent's total times what was scored against them, added up.",
        "Her rakibin toplam puanı ile ona karşı alınan puanın çarpımlarının toplamı.",
    ),
    "terms-13.4": (
        "The opponents' scores, added up and divided by the divisor, plus the team's secondary score.",
        "Rakiplerin puanlarının toplamı bölene bölünür ve takımın ikincil puanı eklenir.",
    ),
}
