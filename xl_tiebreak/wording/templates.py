"""The texts of the ready workbooks, in English and Turkish."""

WORDS: dict[str, tuple[str, str]] = {
    "event": ("Name of the event", "Turnuvanın adı"),
    "player": ("Player {number}", "Oyuncu {number}"),
    "live": ("Live standings", "Canlı sıralama"),
    "pairings": ("Pairings", "Eşleşmeler"),
    "team": ("Team {number}", "Takım {number}"),
    "hint-team-grid": (
        "Type each match once, in the white cells, with the row's team first: 2½:1½ or 2.5:1.5. + or - is a forfeited match. Clear the names of rows that you do not need.",
        "Her maçı bir kez, beyaz hücrelere, önce satırdaki takımın puanıyla yazın: 2½:1½ ya da 2,5:1,5. Hükmen maç için + ya da -. Gerekmeyen satırların isimlerini silin.",
    ),
    "hint-team-rounds": (
        "Type opponent, colour on board 1 and game points in both teams' rows: 12w2½. A forfeit is 5w+ or 5b-. A bye is a dash and its game points: -2.",
        "İki takımın satırına da rakibi, 1. masadaki rengi ve masa puanını yazın: 12b2½. Hükmen: 5b+ ya da 5s-. Bay için eksi ve masa puanı: -2.",
    ),
    "board": ("Board", "Masa"),
    "white": ("White", "Beyaz"),
    "black": ("Black", "Siyah"),
    "free": ("free", "bay"),
    "hint-grid": (
        "Type each result once, in the white cells, as the row's player scored it: 1, ½ or 0, + or - for a forfeit, 0F for a double forfeit. Clear the names of rows that you do not need.",
        "Her sonucu bir kez, beyaz hücrelere, satırdaki oyuncuya göre yazın: 1, ½ ya da 0; hükmen için + ya da -; çift hükmen için 0F. Gerekmeyen satırların isimlerini silin.",
    ),
    "hint-rounds": (
        "Type opponent, colour and result in both players' rows: 12w1, 7b½, 3w0. A forfeit is 5w+ or 5b-. A bye is -1, -½ or -0. Clear the names of rows that you do not need.",
        "İki oyuncunun satırına da rakibi, rengi ve sonucu yazın: 12b1, 7s½, 3b0. Hükmen: 5b+ ya da 5s-. Bay: -1, -½ ya da -0. Gerekmeyen satırların isimlerini silin.",
    ),
    "option": ("Option", "Ayar"),
    "value": ("Value", "Değer"),
    "meaning": ("Meaning", "Açıklama"),
    "about-tiebreaks": (
        "The list from the event's regulations, such as DE, BH/C1, SB",
        "Yönergedeki eşitlik bozma listesi; örneğin DE, BH/C1, SB",
    ),
    "about-system": ("swiss or round-robin", "swiss (İsviçre) ya da round-robin (döner)"),
    "about-scoring": (
        "Points for a win, a draw and a loss. Results are still typed 1, ½, 0",
        "Galibiyet, beraberlik ve yenilgi puanı. Sonuçlar yine 1, ½, 0 diye yazılır",
    ),
    "about-rules": ("The edition of FIDE's C.07: 2026 or 2024", "FIDE C.07 sürümü: 2026 ya da 2024"),
    "about-round": (
        "Standings after this round. Empty for the latest",
        "Bu turdan sonraki sıralama. Son durum için boş bırakın",
    ),
    "about-unrated": ("The rating that an unrated player counts as", "Ratingsiz oyuncunun sayılacağı rating"),
    "about-withdrawn": (
        "drop strikes out those who played under half of a round robin",
        "drop, döner turnuvada oyunlarının yarısından azını oynayanları çıkarır",
    ),
    "about-seed": (
        "Any text. It fixes the drawing of lots (LOTS)",
        "Herhangi bir metin. Kura çekimini (LOTS) sabitler",
    ),
    "about-teams": ("yes for a team event", "Takım turnuvası için yes"),
    "about-primary": (
        "Teams rank by match points (mp) or game points (gp)",
        "Takımlar maç puanına (mp) ya da masa puanına (gp) göre sıralanır",
    ),
    "about-match-scoring": (
        "Match points for a win, a draw and a loss",
        "Galibiyet, beraberlik ve yenilgi için maç puanı",
    ),
    "about-details": ("yes adds the Calculations sheet", "yes, Hesaplamalar sayfasını ekler"),
    "about-show": (
        "Headings of columns to copy into the standings",
        "Sıralamaya kopyalanacak sütunların başlıkları",
    ),
    "about-lang": ("en or tr", "en ya da tr"),
}
