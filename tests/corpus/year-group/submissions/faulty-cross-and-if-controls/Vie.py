from numpy import array
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("0 ou 1 "))
            if G[i,j]!=0 and G[i,j]!=1:
                G[i,j]=int(input("faux, 0 ou 1 "))
def voisins(G,l,c,i,j):
    v=0
    if i-1>=0:
        v=v+G[i-1,j]
    if i+1<l:
        v=v+G[i+1,j]
    if j-1>=0:
        v=v+G[i,j-1]
    if j+1<c:
        v=v+G[i,j+1]
    return v
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=voisins(G,l,c,i,j)
            if G[i,j]==1 and v==2:
                N[i,j]=1
            elif G[i,j]==1 and v==3:
                N[i,j]=1
            elif G[i,j]==0 and v==3:
                N[i,j]=1
            else:
                N[i,j]=0
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]==1:
                print("#",end="")
            if G[i,j]==0:
                print(".",end="")
        print("")
l=int(input("l "))
if l<3 or l>10:
    l=int(input("faux, l "))
c=int(input("c "))
if c<3 or c>10:
    c=int(input("faux, c "))
G=array([[0]*c]*l)
N=array([[0]*c]*l)
remplir(G,l,c)
g=int(input("g "))
if g<1 or g>10:
    g=int(input("faux, g "))
for x in range(g):
    generation(G,l,c,N)
    for i in range(l):
        for j in range(c):
            G[i,j]=N[i,j]
afficher(G,l,c)
v=0
for i in range(l):
    for j in range(c):
        v=v+G[i,j]
print("Vivantes :",v)
