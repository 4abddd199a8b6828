def lire(a, b):
    while True:
        n = int(input())
        if a <= n <= b:
            return n

def Remplir(G, l, c):
    G.extend([lire(0, 1) for j in range(c)] for i in range(l))

def Voisins(G, l, c, i, j):
    carre = 0
    for ligne in G[max(0, i - 1):i + 2]:
        carre += sum(ligne[max(0, j - 1):j + 2])
    return carre

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            k = Voisins(G, l, c, i, j)
            if G[i][j] == 1:
                k = k - 1
                N[i][j] = 1 if k in (2, 3) else 0
            else:
                N[i][j] = 1 if k == 3 else 0

def Afficher(G, l, c):
    for ligne in G:
        print("".join(["#" if e else "." for e in ligne]))

l = lire(3, 10)
c = lire(3, 10)
G = []
Remplir(G, l, c)
g = lire(1, 10)
N = [[0] * c for i in range(l)]
for i in range(g):
    Generation(G, l, c, N)
    G = [ligne[:] for ligne in N]
Afficher(G, l, c)
print("Vivantes :", sum(e for ligne in G for e in ligne))
