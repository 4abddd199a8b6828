def saisir(nom, a, b):
    n = int(input("Saisir " + nom + " : "))
    if a <= n <= b:
        return n
    else:
        print("Hors intervalle")
        saisir(nom, a, b)

def Remplir(G, l, c):
    k = 0
    while k != l * c:
        x = int(input("Saisir une cellule : "))
        if x in [0, 1]:
            G[k // c][k % c] = x
            k += 1

def Voisins(G, l, c, i, j):
    def somme(k):
        if k == 9:
            return 0
        x, y = i + k // 3 - 1, j + k % 3 - 1
        if k == 4 or not (0 <= x < l and 0 <= y < c):
            return somme(k + 1)
        return G[x][y] + somme(k + 1)
    return somme(0)

def Generation(G, l, c, N):
    for i in range(l):
        V = [Voisins(G, l, c, i, j) for j in range(c)]
        N[i] = [int(V[j] == 3 or V[j] * G[i][j] == 2) for j in range(c)]

def Afficher(G, l, c):
    for i in range(l):
        print("".join(["#" if G[i][j] == 1 else "." for j in range(c)]))

def evolution(G, g):
    if g == 0:
        return G
    N = [[0] * c for i in range(l)]
    Generation(G, l, c, N)
    return evolution(N, g - 1)

l = saisir("l", 3, 10)
c = saisir("c", 3, 10)
G = [[0] * c for i in range(l)]
Remplir(G, l, c)
G = evolution(G, saisir("g", 1, 10))
Afficher(G, l, c)
print("Vivantes :", sum(sum(x) for x in G))
