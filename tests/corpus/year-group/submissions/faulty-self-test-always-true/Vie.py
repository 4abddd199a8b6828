def lire(a,b):
    n=int(input("valeur : "))
    while n<a or n>b:
        n=int(input("valeur : "))
    return n
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=lire(0,1)
def Voisins(G,l,c,i,j):
    n=0
    for a in (-1,0,1):
        for b in (-1,0,1):
            if (a,b)!=None and 0<=i+a<l and 0<=j+b<c:
                n+=G[i+a][j+b]
    return n
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            n=Voisins(G,l,c,i,j)
            N[i][j]=1 if n==3 or (n==2 and G[i][j]==1) else 0
def Afficher(G,l,c):
    for i in range(l):
        print("".join("#" if G[i][j] else "." for j in range(c)))
l=lire(3,10)
c=lire(3,10)
G=[[0]*c for i in range(l)]
N=[[0]*c for i in range(l)]
Remplir(G,l,c)
g=lire(1,10)
for k in range(g):
    Generation(G,l,c,N)
    G,N=N,G
Afficher(G,l,c)
print("Vivantes :",sum(sum(r) for r in G))
