from numpy import array
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            e=int(input("element: "))
            while e<0 or e>1:
                e=int(input("element: "))
            G[i,j]=e
def existe(x,y,l,c):
    return 0<=x<l and 0<=y<c
def voisins(G,l,c,i,j):
    t=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if existe(x,y,l,c) and not(x==i and y==j):
                t+=G[x,y]
    return t
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            t=voisins(G,l,c,i,j)
            if t==2:
                N[i,j]=G[i,j]
            else:
                N[i,j]=int(t==3)
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print("#" if G[i,j]==1 else ".",end="")
        print()
def total(G,l,c):
    t=0
    for i in range(l):
        for j in range(c):
            t+=G[i,j]
    return t
l=int(input("lignes: "))
while l<3 or l>10:
    l=int(input("lignes: "))
c=int(input("colonnes: "))
while c<3 or c>10:
    c=int(input("colonnes: "))
G=array([[int]*l]*c)
N=array([[int]*l]*c)
remplir(G,l,c)
g=int(input("generations: "))
while g<1 or g>10:
    g=int(input("generations: "))
for p in range(g):
    generation(G,l,c,N)
    G,N=N,G
afficher(G,l,c)
print("Vivantes :",total(G,l,c))
