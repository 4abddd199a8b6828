def Remplir(G, l, c):
    for i in range(l):
        r = []
        while len(r) != c:
            s = input("0/1 ? ")
            if s in ["0", "1"]:
                r.append(s == "1")
        G.append(r)

def Voisins(G, l, c, i, j):
    n = 0
    for a, b in [(-1,-1),(-1,0),(-1,1),(0,-1),(0,1),(1,-1),(1,0),(1,1)]:
        try:
            if G[i+a][j+b]:
                n += 1
        except IndexError:
            pass  # en dehors de la grille
    return n

def Generation(G, l, c, N):
    N.clear()
    for i in range(l):
        N.append([Voisins(G,l,c,i,j) == 3 or (G[i][j] and Voisins(G,l,c,i,j) == 2) for j in range(c)])

def Afficher(G, l, c):
    for r in G:
        print(*["#" if x else "." for x in r], sep="")

def main():
    l = c = g = 0
    while not (3 <= l <= 10 and 3 <= c <= 10):
        l, c = map(int, input("l c ? ").split())
    G, N = [], []
    Remplir(G, l, c)
    while not 1 <= g <= 10:
        g = int(input("g ? "))
    for _ in range(g):
        Generation(G, l, c, N)
        G = N[:]
    Afficher(G, l, c)
    print("Vivantes :", sum(map(sum, G)))
main()
