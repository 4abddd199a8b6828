def Saisir(minimum, maximum):
    permis = [str(n) for n in range(minimum, maximum + 1)]
    texte = input()
    while texte not in permis:
        texte = input()
    return int(texte)


def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i][j] = Saisir(0, 1)


def Voisins(G, l, c, i, j):
    n = 0
    for x in range(i - 1, i + 2):
        for y in range(j - 1, j + 2):
            if x != i or y != j:
                n = n + G[x % l][y % c]
    return n


def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            N[i][j] = int(v == 3 or (v == 2 and G[i][j] == 1))


def Afficher(G, l, c):
    for i in range(l):
        ligne = ""
        for j in range(c):
            ligne = ligne + ("#" if G[i][j] else ".")
        print(ligne)


l = Saisir(3, 10)
c = Saisir(3, 10)
G = [[None] * c for i in range(l)]
N = [[None] * c for i in range(l)]
Remplir(G, l, c)
g = Saisir(1, 10)
for k in range(g):
    Generation(G, l, c, N)
    G = [ligne.copy() for ligne in N]
Afficher(G, l, c)
print("Vivantes :", sum(sum(ligne) for ligne in G))
