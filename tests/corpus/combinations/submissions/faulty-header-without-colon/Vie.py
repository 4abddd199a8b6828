def nombre(a, b):
    n = int(input("-> "))
    return n if n in range(a, b + 1) else nombre(a, b)

def Remplir(G, l, c):
    G.extend([nombre(0, 1) for j in range(c)] for i in range(l))

def Voisins(G, l, c, i, j):
    total = 0
    for ligne in G[max(0, i - 1):i + 2]:
        total += sum(ligne[max(0, j - 1):j + 2])
    return total - G[i][j]

def Generation(G, l, c, N)
    for i in range(l):
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            N[i][j] = int(v == 3 or (v == 2 and G[i][j] == 1))

def Afficher(G, l, c):
    for ligne in G:
        print("|".join("#" if x else "." for x in ligne))

l = nombre(3, 10)
c = nombre(3, 10)
G = []
Remplir(G, l, c)
g = nombre(1, 10)
for etape in range(g):
    N = [[0] * c for i in range(l)]
    Generation(G, l, c, N)
    G = N
Afficher(G, l, c)
print("Vivantes :", sum(sum(ligne) for ligne in G))
