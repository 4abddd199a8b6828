G=[]
N=[]
def remplir():
    while len(G)<l:
        ch=input("ligne : ")
        if len(ch)==c and ch.count("0")==c-ch.count("1"):
            G.append(list(ch))
def voisins(i,j):
    n=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if 0<=x<l and 0<=y<c and G[x][y]=="1":
                n+=1
    return n-int(G[i][j])
def generation():
    global N
    N=[]
    for i in range(l):
        N.append([])
        for j in range(c):
            n=voisins(i,j)
            N[i].append("1" if n==3 else G[i][j] if n==2 else "0")
def afficher():
    for i in range(l):
        for j in range(c):
            print("#" if G[i][j]=="1" else ".",end="")
        print()
l=c=g=0
while l<3 or l>10:
    l=int(input("l : "))
while c<3 or c>10:
    c=int(input("c : "))
remplir()
while g<1 or g>10:
    g=int(input("g : "))
for k in range(g):
    generation()
    G=N
afficher()
print("Vivantes :",sum(r.count("1") for r in G))
