MAX = 10

def principal():
    l = borne("Combien de lignes ? ", 3)
    c = borne("Combien de colonnes ? ", 3)
    G = [[0] * MAX for i in range(MAX)]
    N = [[0] * MAX for i in range(MAX)]
    Remplir(G, l, c)
    g = borne("Combien de générations ? ", 1)
    k = 1
    while k <= g:
        Generation(G, l, c, N)
        for i in range(l):
            G[i] = N[i].copy()
        k += 1
    print("-" * 20)
    Afficher(G, l, c)
    print("Vivantes :", str(G).count("1"))

def borne(question: str, mini: int) -> int:
    rep = int(input(question))
    while rep not in range(mini, MAX + 1):
        rep = int(input(question))
    return rep

def Remplir(G: list, l: int, c: int) -> None:
    for i in range(l):
        ch = ""
        while len(ch) != c or ch.count("0") + ch.count("1") != c:
            ch = input("Ligne n°" + str(i + 1) + " : ").replace(" ", "")
        for j, car in enumerate(ch):
            G[i][j] = int(car)

def Voisins(G: list, l: int, c: int, i: int, j: int) -> int:
    lignes = [x for x in (i - 1, i, i + 1) if 0 <= x < l]
    colonnes = [y for y in (j - 1, j, j + 1) if 0 <= y < c]
    return [G[x][y] for x in lignes for y in colonnes].count(1) - G[i][j]

def Generation(G: list, l: int, c: int, N: list) -> None:
    for i in range(l):
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            survit = G[i][j] == 1 and 2 <= v <= 3
            nait = G[i][j] == 0 and v == 3
            N[i][j] = int(survit or nait)

def Afficher(G: list, l: int, c: int) -> None:
    symbole = {0: ".", 1: "#"}
    for i in range(l):
        for j in range(c):
            print(symbole[G[i][j]], end="")
        print()

principal()
