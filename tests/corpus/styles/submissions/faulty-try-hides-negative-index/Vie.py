def Remplir(G, l, c):
    while len(G) < l:
        r = [int(x) for x in input("ligne ? ").split()]
        if len(r) == c and r.count(0) + r.count(1) == c:
            G.append(r)

def case(G, x, y):
    try:
        return G[x][y]
    except IndexError:   # hors de la grille
        return 0

def Voisins(G, l, c, i, j):
    return sum(case(G, i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if (a, b) != (0, 0))

def Generation(G, l, c, N):
    for i in range(l):
        r = []
        for j in range(c):
            n = Voisins(G, l, c, i, j)
            r.append(1 if n == 3 else (G[i][j] if n == 2 else 0))
        N.append(r)

def Afficher(G, l, c):
    for r in G:
        print(*["#" if x else "." for x in r])

def question(t, a):
    while True:
        n = int(input(t + " ? "))
        if a <= n <= 10:
            return n

l = question("l", 3)
c = question("c", 3)
G = []
Remplir(G, l, c)
for _ in range(question("g", 1)):
    N = []
    Generation(G, l, c, N)
    G = N
Afficher(G, l, c)
print("Vivantes :", sum(sum(r) for r in G))
