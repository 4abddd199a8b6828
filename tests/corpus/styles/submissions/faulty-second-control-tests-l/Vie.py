def Remplir(G, l, c):
    for i in range(l):
        ligne = []
        for j in range(c):
            v = int(input("Vivante ? (1/0) "))
            while abs(2 * v - 1) != 1:
                v = int(input("Vivante ? (1/0) "))
            ligne = ligne + [v]
        G.append(ligne)

def Voisins(G, l, c, i, j):
    lignes = {i - 1, i, i + 1} & set(range(l))
    colonnes = {j - 1, j, j + 1} & set(range(c))
    return sum(G[x][y] for x in lignes for y in colonnes) - G[i][j]

def Generation(G, l, c, N):
    N.clear()
    for i in range(l):
        N.append([0] * c)
        for j in range(c):
            if Voisins(G, l, c, i, j) in ([3], [2, 3])[G[i][j]]:
                N[i][j] = 1

def Afficher(G, l, c):
    for ligne in G:
        print("".join(map(str, ligne)).replace("0", ".").replace("1", "#"))

l = int(input("Combien de lignes ? "))
while l < 3 or l > 10:
    l = int(input("Combien de lignes ? "))
c = int(input("Combien de colonnes ? "))
while c < 3 or l > 10:
    c = int(input("Combien de colonnes ? "))
G = []
N = []
Remplir(G, l, c)
g = int(input("Combien de générations ? "))
while g < 1 or g > 10:
    g = int(input("Combien de générations ? "))
for tour in range(g):
    Generation(G, l, c, N)
    G = N[:]
Afficher(G, l, c)
print("Vivantes :", sum([sum(x) for x in G]))
