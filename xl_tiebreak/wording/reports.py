"""The headings and sentences of the reports, in English and Turkish."""

from __future__ import annotations

WORDS: dict[str, tuple[str, str]] = {
    # Sheets and headings
    "standings": ("Standings", "Sıralama"),
    "mini-tables": ("Mini-tables", "Mini tablolar"),
    "mini-table": ("Mini-table", "Mini tablo"),
    "rank": ("Rank", "Sıra"),
    "number": ("No.", "No"),
    "name": ("Name", "İsim"),
    "points": ("Points", "Puan"),
    "decided": ("Decided by", "Sırayı belirleyen"),
    "total": ("Total", "Toplam"),
    "lowest": ("Lowest", "En az"),
    "highest": ("Highest", "En çok"),
    "games": ("Games inside the group", "Grup içindeki oyunlar"),
    "missing": ("Not met", "Eksik"),
    "warning": ("Warning", "Uyarı"),
    "problem": ("Problem", "Sorun"),
    "provisional": ("provisional", "geçici"),
    "and": ("and", "ve"),
    "others": ("{count} others", "{count} kişi daha"),
    "not-asked-for": (
        "This sheet was not asked for in the latest run.",
        "Son çalıştırmada bu sayfa istenmedi.",
    ),
    "crosstable": ("Crosstable", "Çapraz tablo"),
    "settings": ("Settings", "Ayarlar"),
    "rating": ("Rtg", "Elo"),
    "round-heading": ("{round}.Rd", "{round}.Tur"),
    # What was used
    "is-provisional": (
        "Provisional: not all games have been played.",
        "Geçici sıralama: bütün oyunlar oynanmadı.",
    ),
    "after-round": ("After round {round}", "{round}. tur sonunda"),
    "tiebreaks": ("Tie-breaks", "Eşitlik bozma"),
    "list-entry": ("{code} = {name} (Article {article})", "{code} = {name} (Madde {article})"),
    "rules-2026": (
        "FIDE Handbook C.07, in force from 1 March 2026",
        "FIDE El Kitabı C.07, 1 Mart 2026'dan itibaren geçerli",
    ),
    "rules-2024": (
        "FIDE Handbook C.07, in force from 1 August 2024",
        "FIDE El Kitabı C.07, 1 Ağustos 2024'ten itibaren geçerli",
    ),
    "rules": ("Rules", "Kurallar"),
    "system": ("System", "Sistem"),
    "swiss": ("Swiss", "İsviçre"),
    "round-robin": ("round robin", "döner"),
    "scoring": ("Scoring", "Puanlama"),
    "place-note": (
        "{code} shows the place inside the tied group, or 0 where it separated nobody.",
        "{code}, eşit grubun içindeki sırayı gösterir; kimseyi ayırmadıysa 0'dır.",
    ),
    "with-forfeits": ("forfeits included", "hükmenler dahil"),
    "cut": ("Cut {count}", "Kesme {count}"),
    "median": ("Median {count}", "Medyan {count}"),
    "fore": ("on Fore Buchholz", "Ön Buchholz ile"),
    "reversed": ("reversed", "ters sırayla"),
    "limit": ("limit {points}", "sınır {points}"),
    # Calculations
    "calculations": ("Calculations", "Hesaplamalar"),
    "results": (
        "Results: opponent's number, colour and points",
        "Sonuçlar: rakip numarası, renk (w beyaz, b siyah) ve puan",
    ),
    "game-heading": ("Game {round}", "{round}. oyun"),
    "value": ("Value", "Değer"),
    "key-calculations": (
        "A term that is struck through is cut (Articles 14 and 16.5). (16.3) marks an opponent's score that is adjusted "
        "for their unplayed rounds. (16.4) marks a dummy opponent in the player's own unplayed round.",
        "Üstü çizili terim kesilmiştir (Madde 14 ve 16.5). (16.3), oynamadığı turlar için düzeltilen rakip puanını; "
        "(16.4), oyuncunun kendi oynamadığı turdaki sanal rakibi gösterir.",
    ),
    "terms-7.1": (
        "1 for each round that brought the points for a win.",
        "Galibiyet puanı getiren her tur için 1.",
    ),
    "terms-7.2": ("1 for each game won over the board.", "Tahta başında kazanılan her oyun için 1."),
    "terms-7.3": ("1 for each game played with Black.", "Siyahla oynanan her oyun için 1."),
    "terms-7.4": ("1 for each game won with Black.", "Siyahla kazanılan her oyun için 1."),
    "terms-7.5": ("The score after each round, added up.", "Her turun sonundaki puanların toplamı."),
    "terms-7.6": (
        "1 for each round that the player did not choose to miss.",
        "Oyuncunun kendi isteğiyle kaçırmadığı her tur için 1.",
    ),
    "terms-7.7": ("1, ½ or 0 for each round, added up.", "Her tur için 1, ½ ya da 0; bunların toplamı."),
    "terms-8.1": ("The opponents' scores, added up.", "Rakiplerin puanlarının toplamı."),
    "terms-8.2": (
        "The average of the Buchholz of the opponents played.",
        "Oynanan rakiplerin Buchholz değerlerinin ortalaması.",
    ),
    "terms-8.3": (
        "The opponents' scores if the last round were all draws, added up.",
        "Son turdaki oyunlar berabere sayılarak rakiplerin puanlarının toplamı.",
    ),
    "terms-9.1": (
        "Each opponent's score times the points scored against them, added up.",
        "Her rakibin puanı ile ona karşı alınan puanın çarpımlarının toplamı.",
    ),
    "terms-9.2": (
        "The points scored against those who reached the limit, added up.",
        "Sınıra ulaşan rakiplere karşı alınan puanların toplamı.",
    ),
    "terms-10.1": ("The average of the opponents' ratings.", "Rakiplerin ratinglerinin ortalaması."),
    "terms-10.2": (
        "The average of the opponents' ratings, plus FIDE's difference for the score.",
        "Rakiplerin rating ortalaması ile alınan puana karşılık gelen FIDE farkının toplamı.",
    ),
    "terms-10.3": (
        "The lowest rating at which the score against these ratings is expected.",
        "Bu ratinglere karşı alınan puanın beklendiği en düşük rating.",
    ),
    "terms-10.4": (
        "The average of the opponents' performance ratings.",
        "Rakiplerin performanslarının ortalaması.",
    ),
    "terms-10.5": (
        "The average of the opponents' perfect performances.",
        "Rakiplerin mükemmel performanslarının ortalaması.",
    ),
    # What decided a place
    "behind": (
        "{tiebreak}: {own}, behind {name} with {other}",
        "{tiebreak}: {own}; önündeki {name}: {other}",
    ),
    "ahead": (
        "{tiebreak}: {own}, ahead of {name} with {other}",
        "{tiebreak}: {own}; arkasındaki {name}: {other}",
    ),
    "at-least": ("at least {score}", "en az {score}"),
    "at-most": ("at most {score}", "en çok {score}"),
    "shared": ("Shared: level on every tie-break", "Ortak sıra: bütün eşitlik bozmalarda eşit"),
    "no-value": ("no value", "değer yok"),
    # Mini-tables
    "level-group": (
        "Places {first}–{last}: level on {points} points",
        "{first}–{last}. sıralar: {points} puanda eşitlik",
    ),
    "level-after": ("{group}, and on {codes}", "{group}; şunlarda da eşit: {codes}"),
    "table-6.2": (
        "Table {label}. Article 6.2: all have met.",
        "Tablo {label}. Madde 6.2: herkes birbiriyle oynadı.",
    ),
    "table-6.3": (
        "Table {label}. Article 6.3: not all have met.",
        "Tablo {label}. Madde 6.3: herkes birbiriyle oynamadı.",
    ),
    "subset": (
        "A new table for those left level by table {parent}, with only their own games.",
        "Tablo {parent} sonunda eşit kalanlar için, yalnızca kendi aralarındaki oyunlarla yeni tablo.",
    ),
    "order": (
        "Their games against each other give this order: {order}.",
        "Aralarındaki oyunlara göre sıra: {order}.",
    ),
    "then": (", then ", ", sonra "),
    "each": ("{score} each", "her biri {score}"),
    "all-equal": (
        "Each scored {score} against the others, so Direct Encounter decides nothing.",
        "Her biri diğerlerine karşı {score} puan aldı; doğrudan karşılaşma eşitliği bozmuyor.",
    ),
    "certain": (
        "{name} has at least {low} and nobody below can pass {high}, so takes place {place}.",
        "{name} en az {low} puan alır, altındakiler en çok {high} puana ulaşabilir; {place}. sırayı alır.",
    ),
    "uncertain": (
        "{name} has {low} for certain, but {rival} could reach {high} with the missing games.",
        "{name} için {low} puan kesin, ancak {rival} eksik oyunlarla {high} puana ulaşabilir.",
    ),
    "nobody-certain": (
        "Nobody is sure to be alone at the top, so Direct Encounter decides nothing.",
        "Tek başına birinciliği kesin olan yok; doğrudan karşılaşma eşitliği bozmuyor.",
    ),
    "none-met": (
        "No game between them counts, so Direct Encounter decides nothing.",
        "Aralarında sayılan bir oyun yok; doğrudan karşılaşma eşitliği bozmuyor.",
    ),
    "last-left": ("That leaves place {place} to {name}.", "{place}. sıraya {name} kalır."),
    "start-again": ("{names} start again with a new table.", "{names} için yeni bir tablo kurulur."),
    "they-share": ("They share place {place}.", "{place}. sırayı paylaşırlar."),
    "goes-on": ("The next tie-break is {tiebreak}.", "Sıradaki eşitlik bozma: {tiebreak}."),
    "key-missing": (
        "? = no game. Lowest and Highest are the totals if all missing games were lost or won.",
        "? = oyun yok. En az ve En çok, eksik oyunların hepsi kaybedilse ya da kazanılsa oluşacak toplamlardır.",
    ),
    "key-average": (
        "In brackets: repeated games, which count as their average (Article 6.1.2).",
        "Parantez içinde: ortalaması sayılan birden çok oyun (Madde 6.1.2).",
    ),
    "key-excluded": (
        "[+] and [-] = a forfeit, which is left out in a Swiss (Article 6.1.1).",
        "[+] ve [-] = hükmen sonuç; İsviçre sisteminde sayılmaz (Madde 6.1.1).",
    ),
    "key-forfeit": (
        "F = a forfeit, which counts as a game here.",
        "H = hükmen sonuç; burada oyun olarak sayılır.",
    ),
    "forfeit-letter": ("F", "H"),
    "against": ("{score} against {name}", "{name} karşısında {score}"),
    "no-ties": (
        "Nobody was level when Direct Encounter came to be applied.",
        "Doğrudan karşılaşmaya sıra geldiğinde eşit kalan yoktu.",
    ),
    "no-de": (
        "Direct Encounter is not in the list of tie-breaks.",
        "Doğrudan karşılaşma, eşitlik bozma listesinde yok.",
    ),
    "no-table-for": (
        "{name} is in no group that Direct Encounter was applied to.",
        "{name}, doğrudan karşılaşma uygulanan bir grupta değil.",
    ),
    # Explaining one place
    "has-place": (
        "{name} is in place {place} with {points} points.",
        "{name}, {points} puanla {place}. sırada.",
    ),
    "shares-place": (
        "{name} shares place {place} with {points} points.",
        "{name}, {points} puanla {place}. sırayı paylaşıyor.",
    ),
    "alone": (
        "Nobody else has that score, so no tie-break was needed.",
        "Bu puanda başka kimse yok; eşitlik bozmaya gerek kalmadı.",
    ),
    "level-with": ("Level on points with {names}.", "Aynı puandakiler: {names}."),
    "still-level": (
        "Still level with {names} after every tie-break.",
        "Bütün eşitlik bozmalardan sonra hâlâ eşit olanlar: {names}.",
    ),
    "step-values": ("{tiebreak}: {order}.", "{tiebreak}: {order}."),
    "step-level": (
        "{tiebreak}: {value} each, which decides nothing.",
        "{tiebreak}: her biri {value}; eşitliği bozmuyor.",
    ),
    "step-table": ("{tiebreak}, Article {article}:", "{tiebreak}, Madde {article}:"),
    # The buttons
    "select-player": (
        "Select a cell in a player's row first.",
        "Önce bir oyuncunun satırındaki bir hücreyi seçin.",
    ),
    "repaired": ("Mended: {cells}.", "Onarılanlar: {cells}."),
    "not-repaired": (
        "Excel did not allow a change in: {cells}.",
        "Excel şu hücrelerin değiştirilmesine izin vermedi: {cells}.",
    ),
    "still-unknown": (
        "Entered again, but Excel still does not know a name in: {cells}. Check the spelling.",
        "Yeniden girildi, ancak Excel şu hücrelerdeki bir adı hâlâ tanımıyor: {cells}. Yazımı denetleyin.",
    ),
    "nothing-to-repair": ("No TB_ formula needs mending.", "Onarılması gereken TB_ formülü yok."),
    "not-formatted": (
        "Excel did not accept some of the formatting. The values are complete.",
        "Excel biçimlerin bir kısmını kabul etmedi. Değerler eksiksiz.",
    ),
    # What was detected
    "table": ("Table", "Tablo"),
    "layout": ("Layout", "Düzen"),
    "notation": ("Notation", "Yazım"),
    "players": ("Players", "Oyuncular"),
    "round": ("Round", "Tur"),
    "rounds": ("Rounds", "Turlar"),
    "layout-grid": ("grid", "çapraz tablo"),
    "layout-rounds": ("a column for each round", "her tur için bir sütun"),
    "layout-games": ("list of games", "oyun listesi"),
    "state": ("State", "Durum"),
    "final": ("complete", "tamamlandı"),
    "verdict": ("Result", "Sonuç"),
    "all-well": ("No difference found.", "Fark bulunmadı."),
    "differences": ("Differences found: {count}.", "Bulunan fark sayısı: {count}."),
    "compared": ("Compared", "Karşılaştırılan"),
    "difference": ("Difference", "Fark"),
    "note": ("Note", "Not"),
    "changes-a-place": ("This changes a place.", "Bu, bir sırayı değiştiriyor."),
    "changes-no-place": ("This changes no place.", "Bu, hiçbir sırayı değiştirmiyor."),
}
