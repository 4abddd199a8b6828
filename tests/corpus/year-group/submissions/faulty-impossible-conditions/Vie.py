from numpy import zeros
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=int(input("G[i][j] = "))
            while G[i][j]!=0 and G[i][j]!=1:
                G[i][j]=int(input("G[i][j] = "))
def Voisins(G,l,c,i,j):
    n=0
    if i>0 and j>0: n=n+G[i-1][j-1]
    if i>0: n=n+G[i-1][j]
    if i>0 and j<c-1: n=n+G[i-1][j+1]
    if j>0: n=n+G[i][j-1]
    if j<c-1: n=n+G[i][j+1]
    if i<l-1 and j>0: n=n+G[i+1][j-1]
    if i<l-1: n=n+G[i+1][j]
    if i<l-1 and j<c-1: n=n+G[i+1][j+1]
    return n
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            n=Voisins(G,l,c,i,j)
            if n==3: N[i][j]=1
            elif n==2: N[i][j]=G[i][j]
            else: N[i][j]=0
def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i][j]==1: print("#",end="")
            else: print(".",end="")
        print()
l=int(input("l = "))
while l<3 and l>10:
    l=int(input("l = "))
c=int(input("c = "))
while c<3 and c>10:
    c=int(input("c = "))
G=zeros((l,c),int)
N=zeros((l,c),int)
Remplir(G,l,c)
g=int(input("g = "))
while g<1 and g>10:
    g=int(input("g = "))
for k in range(g):
    Generation(G,l,c,N)
    G[:]=N[:]
Afficher(G,l,c)
print("Vivantes :",G.sum())
