"""The wording of every error and warning, in English and Turkish."""

from __future__ import annotations

_AS_TEXT = (
    "Give the cells the Text format, then type the results again.",
    "Hücreleri Metin olarak biçimlendirip sonuçları yeniden yazın.",
)

MESSAGES: dict[str, tuple[str, str]] = {
    "failure": ("{text}", "{text}"),
    "more-problems": ("{count} more problems: {cells}", "{count} sorun daha var: {cells}"),
    "too-many": (
        "{count} {what} are more than the limit of {limit}.",
        "{count} ({what}), {limit} sınırını aşıyor.",
    ),
    "sheet-too-large": (
        "The values reach as far as this cell, which is past the size limit. Clear stray cells, or choose a range.",
        "Değerler bu hücreye kadar uzanıyor ve boyut sınırı aşılıyor. Uzakta kalmış hücreleri silin ya da bir aralık seçin.",
    ),
    # Options and the list
    "unknown-option": (
        'There is no option "{name}". Try: {known}.',
        '"{name}" diye bir ayar yok. Deneyin: {known}.',
    ),
    "option-twice": (
        'The option "{name}" is given twice, with different values.',
        '"{name}" ayarı iki farklı değerle verilmiş.',
    ),
    "bad-option": (
        '{name} cannot be "{value}". Expected: {expected}.',
        '{name} ayarı "{value}" olamaz. Beklenen: {expected}.',
    ),
    "option-is-date": (
        "The value of {name} has turned into a date. Give the cell the Text format and type it again.",
        "{name} ayarının değeri tarihe dönüşmüş. Hücreyi Metin olarak biçimlendirip yeniden yazın.",
    ),
    "unknown-tiebreak": (
        '"{item}" is not a tie-break. The codes are: {known}.',
        '"{item}" bir eşitlik bozma değil. Kodlar: {known}.',
    ),
    "unknown-tiebreak-suggestion": (
        '"{item}" is not a tie-break. Did you mean {guess}?',
        '"{item}" bir eşitlik bozma değil. {guess} mi demek istediniz?',
    ),
    "wrong-modifier": (
        '"{item}" is not valid: {name} takes only {allowed}.',
        '"{item}" geçersiz: {name} yalnızca şunları alır: {allowed}.',
    ),
    "no-modifiers": (
        '"{item}" is not valid: {name} takes no modifier.',
        '"{item}" geçersiz: {name} ek almaz.',
    ),
    "round-needs-rounds": (
        "The option round needs a table that says in which round each game was played.",
        "round ayarı için her oyunun hangi turda oynandığını gösteren bir tablo gerekir.",
    ),
    "no-such-round": (
        "There is no round {round}: the table has {rounds}.",
        "{round}. tur yok: tabloda {rounds} tur var.",
    ),
    "drop-needs-round-robin": (
        "withdrawn=drop is for round robins. If this is one, add system=round-robin.",
        "withdrawn=drop döner turnuvalar içindir. Bu bir döner turnuvaysa system=round-robin ekleyin.",
    ),
    "no-such-column": (
        'There is no column "{name}" to show. The columns are: {names}.',
        'Gösterilecek "{name}" sütunu yok. Sütunlar: {names}.',
    ),
    # What a tie-break needs
    "needs-colours": (
        "{codes} needs the colour of each game, which this table does not give.",
        "{codes} için her oyunun rengi gerekir; bu tabloda renkler yok.",
    ),
    "needs-rounds": (
        "{codes} needs the round of each game, which this table does not give.",
        "{codes} için her oyunun turu gerekir; bu tabloda turlar yok.",
    ),
    "needs-games": (
        "{codes} needs each game's result, but this table gives only what each pair scored in all.",
        "{codes} için her oyunun sonucu gerekir; bu tabloda yalnızca ikililerin toplamları var.",
    ),
    "needs-unplayed-rounds": (
        "In a Swiss, {codes} needs each player's unplayed rounds. Use a table with a column for each round.",
        "İsviçre sisteminde {codes} için her oyuncunun oynamadığı turlar gerekir. Her tur için bir sütunu olan bir tablo kullanın.",
    ),
    "needs-numbers": (
        "{codes} needs the start numbers, in a column headed No.",
        "{codes} için No başlıklı bir sütunda başlangıç numaraları gerekir.",
    ),
    "needs-ratings": (
        "{codes} needs ratings, in a column headed Rtg, Rating or Elo.",
        "{codes} için Rtg, Rating ya da Elo başlıklı bir sütunda ratingler gerekir.",
    ),
    "needs-seed": (
        "{codes} needs a seed, so that the draw can be repeated. Give any text agreed in public, as in seed=blue42.",
        "{codes} için kuranın yinelenebilmesini sağlayan bir tohum gerekir. Herkesin önünde belirlenen bir metin verin: seed=mavi42 gibi.",
    ),
    "needs-manual": (
        "MANUAL needs one filled column: headed Manual with places (1 is best), or Play-off with scores.",
        "MANUAL için dolu tek bir sütun gerekir: sıraları içeren Manuel (1 en iyisi) ya da puanları içeren Baraj sütunu.",
    ),
    "manual-token": ('"{found}" is not a place or a score.', '"{found}" bir sıra ya da puan değil.'),
    "not-in-round-robin": (
        "C.07 does not allow {codes} in a round robin (Article 8). It was applied as listed.",
        "C.07, döner turnuvada {codes} kullanımına izin vermez (Madde 8). Listede olduğu için uygulandı.",
    ),
    "not-in-swiss": (
        "{codes} is meant for round robins (Article 9.2). It was applied as listed.",
        "{codes} döner turnuvalar içindir (Madde 9.2). Listede olduğu için uygulandı.",
    ),
    "unrated": (
        "{codes} was dropped, because some players are unrated (Article 10): {names}. If the event has a rule for them, state it, as in unrated=1400.",
        "Ratingsiz oyuncular olduğu için {codes} uygulanmadı (Madde 10): {names}. Yönergede bir kural varsa belirtin: unrated=1400 gibi.",
    ),
    "forfeit-without-opponent": (
        "A forfeit names no opponent for {names}. For {codes} its dummy was capped as for a bye.",
        "Şu oyuncuların hükmen sonucunda rakip belli değil: {names}. {codes} için sanal rakip, baydaki gibi sınırlandı.",
    ),
    # Teams
    "needs-teams": (
        "{codes} is for team events. If this is one, state teams=yes.",
        "{codes} takım turnuvaları içindir. Bu bir takım turnuvasıysa teams=yes yazın.",
    ),
    "needs-boards": (
        "{codes} needs the result on each board, which is missing for {names}. Use a list of matches with columns Board 1, Board 2 and so on, or a TRF.",
        "{codes} için her masanın sonucu gerekir; şu takımlarda eksik: {names}. 1. masa, 2. masa gibi sütunları olan bir maç listesi ya da TRF kullanın.",
    ),
    "primary-assumed": (
        "The table's own order follows game points, but it was ranked by match points. State primary=gp or primary=mp.",
        "Tablonun kendi sırası masa puanını izliyor, ancak maç puanına göre sıralandı. primary=gp ya da primary=mp yazın.",
    ),
    "needs-divisor": (
        "With so few rounds, the divisor of {codes} would be 0. State one, as in SSSC/K1.",
        "Tur sayısı bu kadar azken {codes} için bölen 0 olur. SSSC/K1 gibi bir bölen belirtin.",
    ),
    "score-in-list": (
        '"{item}" is a team score. For the first score state primary={score}, and for the second write MPvGP in the list.',
        '"{item}" bir takım puanıdır. İlk ölçüt için primary={score} yazın; ikinci ölçüt için listeye MPvGP ekleyin.',
    ),
    "match-too-high": (
        "{name} has {found} against {opponent}, who has {mirror} in {other}. That is more than {boards} boards can give.",
        "{name} için {found}, rakibi {opponent} için {other} hücresinde {mirror} yazılmış. {boards} masada bu kadar puan alınamaz.",
    ),
    "match-short": (
        "{name} against {opponent} ended {found}-{mirror}, which is less than {boards} boards. The rest was counted as a double forfeit.",
        "{name} – {opponent} maçı {found}-{mirror} bitmiş; bu {boards} masadan az. Kalanı çift hükmen sayıldı.",
    ),
    "match-without-points": (
        "A match needs the game points of both sides, here and in {other}, or together as in 2½:1½.",
        "Bir maç için iki tarafın da masa puanı gerekir: burada ve {other} hücresinde ya da 2½:1½ gibi birlikte.",
    ),
    "boards-differ": (
        "The boards of {name} against {opponent} do not add up to {found}-{mirror}. Write each board with the first team's score first.",
        "{name} – {opponent} maçının masaları toplamda {found}-{mirror} etmiyor. Her masada önce ilk takımın puanını yazın.",
    ),
    "boards-missing": (
        "This match does not have a row for each of the {count} boards.",
        "Bu maçta {count} masanın her biri için bir satır yok.",
    ),
    "trf-no-team": ("This player has games but is in no team.", "Bu oyuncunun oyunları var ama takımı yok."),
    "trf-two-opponents": (
        "In round {round}, this team's players do not all face one other team. If this is an individual event, state teams=no.",
        "{round}. turda bu takımın oyuncuları tek bir rakip takımla oynamıyor. Bireysel turnuvaysa teams=no yazın.",
    ),
    "trf-boards": (
        "In round {round}, this team has more games than the {count} boards.",
        "{round}. turda bu takımın oyunları {count} masadan fazla.",
    ),
    # TRF
    "trf-field": ('Expected {expected}, but found "{found}".', 'Beklenen: {expected}. Bulunan: "{found}".'),
    "trf-round": (
        '"{found}" is not a round. Expected the start number of a player in the file, a colour and a result, as in "  12 w 1".',
        '"{found}" bir tur değil. Beklenen: dosyadaki bir oyuncunun numarası, renk ve sonuç; örneğin "  12 w 1".',
    ),
    "trf-scoring": (
        'This scoring ("{found}") is not supported. Every result must be worth a win, a draw, a loss or nothing.',
        'Bu puanlama ("{found}") desteklenmiyor. Her sonuç galibiyet, beraberlik, yenilgi ya da sıfır değerinde olmalı.',
    ),
    "trf-special-points": (
        "This record gives special points or a penalty, which changes the results and is not supported.",
        "Bu kayıt özel puan ya da ceza veriyor; sonuçları değiştirir ve desteklenmiyor.",
    ),
    "trf-no-players": ("This TRF has no players (001 lines).", "Bu TRF dosyasında oyuncu (001 satırı) yok."),
    "allocated-bye-drawn": (
        "The totals count the pairing-allocated bye as a draw, and so do these standings.",
        "Toplamlarda eşlendirmeyle verilen bay beraberlik sayılmış; bu sıralamada da öyle sayıldı.",
    ),
    "unclear-date": (
        'The start date "{found}" does not settle the edition of the rules, so that of 2026 was used. State rules=2024 or rules=2026.',
        '"{found}" başlangıç tarihi kuralların sürümünü belirlemiyor; 2026 sürümü kullanıldı. rules=2024 ya da rules=2026 yazın.',
    ),
    "totals-in-other-scoring": (
        "The totals fit the scoring {scoring}. If that is the event's, state {option}={scoring}.",
        "Toplamlar {scoring} puanlamasına uyuyor. Turnuvanın puanlaması buysa {option}={scoring} yazın.",
    ),
    # Finding the table
    "no-table": (
        "No crosstable found. Expected names beside a grid of results, names beside a column for each round "
        "(12w1), or a list of games headed White, Black and Result.",
        "Çapraz tablo bulunamadı. Beklenen: isimlerin yanında sonuç tablosu, her tur için bir sütun (12b1) "
        "ya da Beyaz, Siyah ve Sonuç başlıklı oyun listesi.",
    ),
    "no-such-sheet": (
        'There is no sheet "{name}". The sheets are: {names}.',
        '"{name}" adlı bir sayfa yok. Sayfalar: {names}.',
    ),
    "range-cuts-table": (
        "This result belongs to the table but lies outside the range {range}, and was not counted.",
        "Bu sonuç tabloya ait, ancak {range} aralığının dışında kaldığı için sayılmadı.",
    ),
    "formula-cuts-table": (
        "This formula's range leaves out results of the table, from {cell} on. Widen it.",
        "Bu formülün aralığı, tablonun {cell} hücresinden başlayan sonuçlarını dışarıda bırakıyor. Aralığı genişletin.",
    ),
    "several-tables": (
        "There are several crosstables here: {ranges}. Choose one.",
        "Burada birden çok çapraz tablo var: {ranges}. Birini seçin.",
    ),
    "lists-side-by-side": (
        "A second list of games starts here. Put the games of one event under each other, or choose one list's range.",
        "Burada ikinci bir oyun listesi başlıyor. Bir turnuvanın oyunlarını alt alta yazın ya da tek listenin aralığını seçin.",
    ),
    "missing-round": (
        "The round before this column is missing. Every round is needed.",
        "Bu sütundan önceki tur eksik. Bütün turlar gerekli.",
    ),
    "stray-round": (
        "This column holds games but is not headed as the next round.",
        "Bu sütunda oyunlar var, ancak başlığı sıradaki turu göstermiyor.",
    ),
    "name-missing": ("This row has results but no name.", "Bu satırda sonuç var ama isim yok."),
    "row-skipped": (
        "This row has a name but no results, and was left out.",
        "Bu satırda isim var ama sonuç yok; satır sayılmadı.",
    ),
    "number-twice": (
        "Number {number} is also used in {other}.",
        "{number} numarası {other} hücresinde de kullanılmış.",
    ),
    "grid-size": (
        "The grid has {rows} players but columns for {columns}. A row or a column is missing, or the range is cut short.",
        "Tabloda {rows} oyuncu, ancak {columns} oyuncu için sütun var. Bir satır ya da sütun eksik veya aralık kısa seçilmiş.",
    ),
    "cut-table": (
        "The table has {count} players, but games name opponents who are not in it ({missing}). "
        "It looks cut short: copy or export the whole list.",
        "Tabloda {count} oyuncu var, ancak oyunlarda tabloda olmayan rakipler geçiyor ({missing}). "
        "Tablo kesilmiş görünüyor: listenin tamamını kopyalayın ya da dışa aktarın.",
    ),
    "slid-row": (
        "The row of {name} has slid sideways. Move its cells back under their headings.",
        "{name} satırı yana kaymış. Hücrelerini başlıklarının altına geri taşıyın.",
    ),
    # Single cells
    "uncached": (
        "This formula has no stored value. Open the workbook in Excel or LibreOffice, recalculate and save it.",
        "Bu formülün kayıtlı değeri yok. Dosyayı Excel ya da LibreOffice ile açın, yeniden hesaplatıp kaydedin.",
    ),
    "error-value": (
        "The cell holds the error {found} where a name, a result or a total is expected.",
        "İsim, sonuç ya da toplam beklenen hücrede {found} hatası var.",
    ),
    "result-is-date": (
        "The result here has turned into a date ({found}), and cannot be recovered safely. " + _AS_TEXT[0],
        "Buradaki sonuç tarihe dönüşmüş ({found}) ve güvenle geri çevrilemiyor. " + _AS_TEXT[1],
    ),
    "diagonal": (
        'A player meets themselves here, so *, x or nothing is expected, not "{found}". Were the rows sorted?',
        'Bu hücre oyuncunun kendisine denk geliyor; "{found}" yerine *, x ya da boşluk beklenir. Satırlar sıralandı mı?',
    ),
    "grid-token": (
        '"{found}" is not a result. Expected 1, ½ or 0, + or - for a forfeit, or nothing for a game still to play.',
        '"{found}" bir sonuç değil. Beklenen: 1, ½ ya da 0; hükmen için + ya da -; oynanmamış oyun için boş hücre.',
    ),
    "round-token": (
        '"{found}" is not a game. Expected opponent, colour and result (12w1, 7b½, 5w+), or a bye (-1, -½, -0).',
        '"{found}" bir oyun değil. Beklenen: rakip, renk ve sonuç (12b1, 7s½, 5b+) ya da bay (-1, -½, -0).',
    ),
    "game-token": (
        '"{found}" is not a result. Expected 1-0, ½-½ or 0-1, +/- or -/+ for a forfeit, or nothing.',
        '"{found}" bir sonuç değil. Beklenen: 1-0, ½-½ ya da 0-1; hükmen için +/- ya da -/+; veya boş hücre.',
    ),
    "total-token": (
        '"{found}" is not a total. Expected a score such as 6, 6½ or 6,5.',
        '"{found}" bir toplam değil. Beklenen: 6, 6½ ya da 6,5 gibi bir puan.',
    ),
    "round-number": ('"{found}" is not the number of a round.', '"{found}" bir tur numarası değil.'),
    "no-opponents": (
        "The rounds hold results but no opponents. Expected opponent, colour and result, such as 12w1.",
        "Turlarda sonuç var ama rakip yok. Beklenen: rakip, renk ve sonuç; örneğin 12b1.",
    ),
    "no-such-opponent": (
        "No other player has the number {number}.",
        "{number} numaralı başka bir oyuncu yok.",
    ),
    "not-a-score": (
        "{found} against {mirror} in {other} is not a result under the scoring {scoring}.",
        "{found} ve {other} hücresindeki {mirror}, {scoring} puanlamasında bir sonuç değil.",
    ),
    # The two sides of a game
    "unanswered": (
        '{name} plays {opponent} here, but {other} holds "{found}". Expected the same game from the other side.',
        'Burada {name} ile {opponent} oynuyor, ancak {other} hücresinde "{found}" var. Aynı oyunun karşı tarafı bekleniyordu.',
    ),
    "contradiction": (
        "{name} has {found} against {opponent}, who has {mirror} in {other}. Expected a win and a loss, or two draws.",
        "{name} için {found}, rakibi {opponent} için {other} hücresinde {mirror} yazılmış. Bir galibiyet ve bir yenilgi ya da iki beraberlik beklenir.",
    ),
    "half-entered": (
        "The game of {name} and {opponent} has a result on one side only. Expected one both here and in {other}.",
        "{name} – {opponent} oyununun sonucu yalnızca bir tarafta yazılı. Hem burada hem {other} hücresinde olmalı.",
    ),
    "same-colour": (
        "{name} and {opponent} ({other}) have the same colour. Expected one White and one Black.",
        "{name} ile {opponent} ({other}) aynı renkte. Biri beyaz, biri siyah olmalı.",
    ),
    "scores-differ": (
        '"{found}" and "{mirror}" in {other} are not the same result. Expected each side\'s own score first.',
        '"{found}" ile {other} hücresindeki "{mirror}" aynı sonuç değil. Her tarafın kendi puanı önce yazılmalı.',
    ),
    "date-as-score": (
        "This result has turned into a date ({found}), and was recovered from what is left. " + _AS_TEXT[0],
        "Bu sonuç tarihe dönüşmüş ({found}); kalan bilgiden geri çevrildi. " + _AS_TEXT[1],
    ),
    "game-count": (
        "This cell and {other} hold different numbers of games.",
        "Bu hücredeki ve {other} hücresindeki oyun sayıları farklı.",
    ),
    "plays-self": (
        "{name} stands on both sides of this game.",
        "{name} bu oyunun iki tarafında da yer alıyor.",
    ),
    "twice-in-round": (
        "{name} already has a game in round {round}, in {other}. If these are two players, tell their names apart.",
        "{name} için {round}. turda zaten bir oyun var ({other}). İki ayrı oyuncuysa isimlerini farklı yazın.",
    ),
    "other-scoring": (
        "Most games are scored like {found} against {mirror}, which is not the scoring in use. For a team event, state teams=yes. Otherwise state teams=no or the scoring, as in scoring=3-1-0.",
        "Oyunların çoğu {found} – {mirror} gibi puanlanmış; bu, geçerli puanlamaya uymuyor. Takım turnuvasıysa teams=yes yazın. Değilse teams=no ya da scoring=3-1-0 gibi puanlamayı belirtin.",
    ),
    "wrong-total": (
        "{name} has {found} points here, but the results add up to {total}.",
        "{name} için burada {found} puan yazıyor, ancak sonuçların toplamı {total}.",
    ),
    # Warnings
    "one-sided": (
        "This cell is empty, so the result in {other} was taken for both sides.",
        "Bu hücre boş; {other} hücresindeki sonuç iki taraf için de sayıldı.",
    ),
    "forfeit-one-side": (
        "{found} against {mirror} in {other} marks a forfeit on one side only. It was counted as a forfeit.",
        "{found} ve {other} hücresindeki {mirror}: hükmen işareti yalnızca bir tarafta. Oyun hükmen sayıldı.",
    ),
    "double-forfeit": (
        "This cell and {other} both hold -, which was counted as a double forfeit. Leave a game still to play empty.",
        "Bu hücrede ve {other} hücresinde - var; iki taraf da hükmen yenik sayıldı. Oynanacak oyunları boş bırakın.",
    ),
    "odd-result": (
        "{name} against {opponent} was counted as written: {found}-{mirror}.",
        "{name} – {opponent} oyunu yazıldığı gibi sayıldı: {found}-{mirror}.",
    ),
    "all-forfeits": (
        "Every game is written + or -, and these were counted as forfeits. Write played games as 1 and 0.",
        "Bütün oyunlar + ya da - ile yazılmış ve hükmen sayıldı. Oynanan oyunları 1 ve 0 ile yazın.",
    ),
    "bye-row": (
        'The row "{name}" is no player. Games against it were counted as byes.',
        '"{name}" satırı bir oyuncu değil. Ona karşı oyunlar bay sayıldı.',
    ),
    "bye-as-win": (
        "The bye of {name} has no score, and was counted as a win.",
        "{name} için bay puanı yazılmamış; galibiyet sayıldı.",
    ),
    "scale-assumed": (
        "A 1 could be a win, or a draw under the scoring {scoring}. It was counted as a win. A points column would settle it.",
        "1, galibiyet ya da {scoring} puanlamasında beraberlik olabilir. Galibiyet sayıldı. Bir puan sütunu bunu kesinleştirir.",
    ),
    "free-scoring": (
        "Some results are not a win, a draw or a loss of the scoring. They agree with the totals and were counted as written.",
        "Bazı sonuçlar puanlamadaki galibiyet, beraberlik ya da yenilgi değil. Toplamlarla uyuştukları için yazıldıkları gibi sayıldı.",
    ),
    "date-as-draw": (
        "A 1/2 has turned into a date, and was counted as a draw. " + _AS_TEXT[0],
        "1/2 tarihe dönüşmüş; beraberlik sayıldı. " + _AS_TEXT[1],
    ),
    "date-as-win": (
        "A 1-0 has turned into a date, and was counted as 1-0. " + _AS_TEXT[0],
        "1-0 tarihe dönüşmüş; 1-0 sayıldı. " + _AS_TEXT[1],
    ),
    "date-as-total": ("The total {total} has turned into a date.", "{total} toplamı tarihe dönüşmüş."),
    "formula-as-result": (
        "{count} results such as +W12 have turned into formulas, and were read as typed. Inserting rows changes them. "
        + _AS_TEXT[0],
        "+W12 gibi {count} sonuç formüle dönüşmüş ve yazıldığı gibi okundu. Satır eklemek bunları değiştirir. "
        + _AS_TEXT[1],
    ),
    "names-merged": (
        '"{name}" and "{other}" were counted as one player.',
        '"{name}" ile "{other}" aynı oyuncu sayıldı.',
    ),
    "names-alike": (
        '"{name}" and "{other}" were counted as two players. If they are one, spell the name the same way.',
        '"{name}" ile "{other}" iki ayrı oyuncu sayıldı. Aynı kişiyse ismi aynı biçimde yazın.',
    ),
    "repeated-game": (
        "The same pairing stands in {other}. Both games were counted.",
        "Aynı eşleşme {other} hücresinde de var. İki oyun da sayıldı.",
    ),
    "round-unfinished": (
        "Round {round} has no entry for {names}, so the standings are provisional. Write an absence as -0, or as a game against bye with result 0.",
        "{round}. turda şu oyuncular için kayıt yok: {names}. Sıralama bu yüzden geçici. Gelmeyenler için -0 ya da bay karşısında 0 yazın.",
    ),
    "assumed-swiss": (
        "Not everyone has met, so this was ranked as a Swiss. As a round robin the order would differ: state system=swiss or system=round-robin.",
        "Herkes birbiriyle oynamadığı için İsviçre sistemi varsayıldı. Döner sistemde sıra değişirdi: system=swiss ya da system=round-robin yazın.",
    ),
    "assumed-round-robin": (
        "This grid has gaps and was ranked as a round robin. As a Swiss the order would differ: state system=round-robin or system=swiss.",
        "Bu tabloda boşluklar var; döner sistem varsayıldı. İsviçre sisteminde sıra değişirdi: system=round-robin ya da system=swiss yazın.",
    ),
    "dropped": (
        "Struck out with all their games, for playing fewer than half: {names}.",
        "Oyunlarının yarısından azını oynadığı için bütün oyunlarıyla birlikte çıkarılanlar: {names}.",
    ),
    "drop-too-early": (
        "Nobody was struck out, because nobody has played half of the games yet.",
        "Henüz kimse oyunlarının yarısını oynamadığı için kimse çıkarılmadı.",
    ),
    # The legend and PGN
    "cut-inferred": (
        "The legend does not say which form of this tie-break is meant, such as its cut. {code} was used, because it gives the printed figure for {count} of {players} players.",
        "Açıklama bu eşitlik bozmanın hangi biçiminin (örneğin hangi kesmenin) kullanıldığını söylemiyor. {players} oyuncudan {count} tanesinin yazılı değerini verdiği için {code} kullanıldı.",
    ),
    "cut-hidden": (
        "The legend does not say which form of this tie-break is meant, such as its cut, and the figures do not show it. The list stops before it: state the whole list, as in tiebreaks=BH/C1,BH.",
        "Açıklama bu eşitlik bozmanın hangi biçiminin (örneğin hangi kesmenin) kullanıldığını söylemiyor; değerlerden de anlaşılmıyor. Liste burada kesildi: tiebreaks=BH/C1,BH gibi tam listeyi yazın.",
    ),
    "legend-unknown": (
        '"{words}" is not a tie-break of C.07 that we know, so the list stops before it. State the list with tiebreaks.',
        '"{words}" bildiğimiz bir C.07 eşitlik bozması değil; liste burada kesildi. Listeyi tiebreaks ile belirtin.',
    ),
    "legend-unusable": (
        "The legend's first tie-break cannot be used, so the list must be stated.",
        "Açıklamadaki ilk eşitlik bozma kullanılamıyor; listeyi belirtmeniz gerekiyor.",
    ),
    "list-from-file": (
        "The list was taken from here. To rank by another, state it with tiebreaks.",
        "Liste buradan alındı. Başka bir listeyle sıralamak için tiebreaks ile belirtin.",
    ),
    "pgn-tags": (
        "A game needs the tags White, Black and Result.",
        "Bir oyunda White, Black ve Result etiketleri olmalı.",
    ),
    "pgn-incomplete": (
        "PGN files often lack byes and forfeits. Compare the points with the official ones.",
        "PGN dosyalarında baylar ve hükmen sonuçlar çoğu zaman bulunmaz. Puanları resmî sonuçlarla karşılaştırın.",
    ),
    # Comparing with the table's own figures
    "value-differs": (
        "{name}: {code} is {found} in the table, and {ours} by our calculation.",
        "{name}: {code} tabloda {found}, bizim hesabımızda {ours}.",
    ),
    "order-differs": (
        "{name}: the table's {code} of {found} gives another order than ours, in which this is place {ours} of the tied group.",
        "{name}: tablodaki {code} değeri ({found}) bizimkinden farklı bir sıra veriyor; bize göre eşit grupta {ours}. sırada.",
    ),
    "rank-differs": (
        "{name}: the rank is {found} in the table, and {ours} by our calculation.",
        "{name}: sıra tabloda {found}, bizim hesabımızda {ours}.",
    ),
    "ranks-parted": (
        "The table gives separate places to players whom this list leaves level: {names}.",
        "Tablo, bu listenin eşit bıraktığı oyunculara ayrı sıralar veriyor: {names}.",
    ),
    "list-assumed": (
        "No list of tie-breaks is stated, so the default was used. State the event's list with tiebreaks.",
        "Eşitlik bozma listesi belirtilmediği için varsayılan kullanıldı. Turnuvanın listesini tiebreaks ile belirtin.",
    ),
    "not-compared": (
        "With rounds or rows left out, the table's tie-breaks and ranks are for other standings, and were not compared.",
        "Bazı turlar ya da satırlar sayılmadığı için tablodaki eşitlik bozmalar ve sıralar başka bir sıralamaya aittir; karşılaştırılmadı.",
    ),
    "other-edition-explains": (
        "The other edition of the rules explains all of these differences: try rules={rules}.",
        "Kuralların diğer sürümü bu farkların hepsini açıklıyor: rules={rules} deneyin.",
    ),
    "other-edition-explains-some": (
        "With the other edition of the rules (rules={rules}) there are {count} fewer differences.",
        "Kuralların diğer sürümüyle (rules={rules}) fark sayısı {count} azalıyor.",
    ),
    # Cell functions
    "no-such-player": (
        'No player is called or numbered "{player}".',
        'Adı ya da numarası "{player}" olan bir oyuncu yok.',
    ),
    "which-player": (
        '"{player}" fits several players: {names}. Give the number.',
        '"{player}" birden çok oyuncuya uyuyor: {names}. Numarasını yazın.',
    ),
    "wrong-row": (
        "Put this formula in row {row}, where its range starts. Here each figure would stand beside the wrong player.",
        "Bu formülü, aralığın başladığı {row}. satıra yazın. Burada her değer yanlış oyuncunun yanına düşer.",
    ),
    "no-player-rows": (
        "A list of games has no row for each player. Use TB_STANDINGS.",
        "Oyun listesinde her oyuncu için bir satır yoktur. TB_STANDINGS kullanın.",
    ),
    "one-tiebreak": ("Give one tie-break, such as DE.", "Tek bir eşitlik bozma yazın; örneğin DE."),
    "not-in-list": (
        "{code} depends on the tie-breaks before it, and is not in the list ({codes}).",
        "{code} kendinden önceki eşitlik bozmalara bağlıdır ve listede ({codes}) yok.",
    ),
    "options-shape": (
        'Give the options as text, such as "scoring=3-1-0; lang=tr", or as two columns of names and values.',
        'Ayarları "scoring=3-1-0; lang=tr" gibi bir metinle ya da ad ve değer içeren iki sütunla verin.',
    ),
    "other-settings": (
        "This formula ranks with {theirs}, but these standings use {ours}. Pass the same settings to both.",
        "Bu formül {theirs} ile sıralıyor; buradaki sıralama ise {ours} kullanıyor. İkisine de aynı ayarları verin.",
    ),
}

HARMLESS = {
    "allocated-bye-drawn",
    "date-as-total",
    "dropped",
    "drop-too-early",
    "round-unfinished",
    "other-settings",
}
"""The warnings that cannot make a rank wrong."""
