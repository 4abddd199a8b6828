def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            r = int(input("({},{}) : ".format(i, j)))
            while r not in range(2):
                r = int(input("({},{}) : ".format(i, j)))
            G[i][j] = bool(r)

def Voisins(G, l, c, i, j):
    n = 0
    for x in range(max(0, i - 1), min(l, i + 2)):
        for y in range(max(0, j - 1), min(c, j + 2)):
            if G[x][y] and not (x == i and y == j):
                n += 1
    return n

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            n = Voisins(G, l, c, i, j)
            N[i][j] = (G[i][j] and n == 2) or n == 3
    for i in range(l):
        G[i] = N[i][:]

def Afficher(G, l, c):
    for i in range(l):
        for j in range(c):
            print('#' if G[i][j] else '.', end='')
        print()

if __name__ == "__main__":
    l, c, g = 0, 0, 0
    while not 3 <= l <= 10:
        l = int(input("Lignes : "))
    while not 3 <= c <= 10:
        c = int(input("Colonnes : "))
    G = [[False] * c for _ in range(l)]
    N = [[False] * c for _ in range(l)]
    Remplir(G, l, c)
    while not 1 <= g <= 10:
        g = int(input("Generations : "))
    Generation(G, l, c, N)
    for _ in range(g):
        Generation(G, l, c, N)
    Afficher(G, l, c)
    print("Vivantes :", sum(r.count(True) for r in G))
